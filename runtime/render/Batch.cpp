#include "runtime/render/Batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>

namespace skerry {

namespace {

using Qt3DCore::QAttribute;

QByteArray rawBytes(const auto& values)
{
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(std::span(values).size_bytes())};
}

/// Declares the members of the struct that a buffer holds, in order.
class Layout {
public:
    Layout(Qt3DCore::QGeometry* geometry, Qt3DCore::QBuffer* buffer, uint stride, uint divisor = 0)
        : m_geometry(geometry), m_buffer(buffer), m_stride(stride), m_divisor(divisor)
    {}

    Layout& add(const QString& name, uint size, QAttribute::VertexBaseType type = QAttribute::Float)
    {
        auto* attribute = new QAttribute(m_buffer, name, type, size, 0, m_offset, m_stride, m_geometry);
        attribute->setDivisor(m_divisor);
        m_geometry->addAttribute(attribute);
        m_offset += size * (type == QAttribute::Float ? sizeof(float) : 1);
        return *this;
    }

private:
    Qt3DCore::QGeometry* m_geometry;
    Qt3DCore::QBuffer* m_buffer;
    uint m_stride;
    uint m_divisor;
    uint m_offset = 0;
};

} // namespace

MeshBuffers::MeshBuffers(const Mesh& mesh, Qt3DCore::QNode* parent)
    : QNode(parent), m_vertices(new Qt3DCore::QBuffer(this)), m_indices(new Qt3DCore::QBuffer(this)),
      m_skin(mesh.skin.empty() ? nullptr : new Qt3DCore::QBuffer(this)),
      m_details(mesh.details.empty() ? nullptr : new Qt3DCore::QBuffer(this)),
      m_lightUvs(mesh.lightUvs.empty() ? nullptr : new Qt3DCore::QBuffer(this))
{
    setMesh(mesh);
}

void MeshBuffers::setMesh(const Mesh& mesh)
{
    m_indexCount = static_cast<int>(mesh.indices.size());
    m_vertices->setData(rawBytes(mesh.vertices));
    m_indices->setData(rawBytes(mesh.indices));
    if (m_skin)
        m_skin->setData(rawBytes(mesh.skin));
    if (m_details)
        m_details->setData(rawBytes(mesh.details));
    if (m_lightUvs)
        m_lightUvs->setData(rawBytes(mesh.lightUvs));
}

void MeshBuffers::describeTo(Qt3DCore::QGeometry* geometry) const
{
    Layout(geometry, m_vertices, sizeof(Vertex))
        .add("position", 3)
        .add("normal", 3)
        .add("uv", 2)
        .add("color", 4, QAttribute::UnsignedByte);
    if (m_skin)
        Layout(geometry, m_skin, sizeof(VertexSkin)).add("bones", 4).add("weights", 4);
    if (m_details)
        Layout(geometry, m_details, sizeof(VertexDetail)).add("detail", 4, QAttribute::UnsignedByte);
    if (m_lightUvs)
        Layout(geometry, m_lightUvs, sizeof(glm::vec2)).add("lightUv", 2);
    auto* indices = new QAttribute(m_indices, QAttribute::UnsignedInt, 1, 0, 0, 0, geometry);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
}

Batch::Batch(const MeshBuffers& mesh, Qt3DRender::QMaterial* material, Qt3DCore::QNode* parent)
    : QEntity(parent), m_mesh(mesh), m_view(new Qt3DCore::QGeometryView(this)),
      m_instances(new Qt3DCore::QBuffer(this)), m_renderer(new Qt3DRender::QGeometryRenderer(this))
{
    auto* geometry = new Qt3DCore::QGeometry(m_view);
    mesh.describeTo(geometry);
    Layout(geometry, m_instances, sizeof(InstanceData), 1)
        .add("instanceRow0", 4)
        .add("instanceRow1", 4)
        .add("instanceRow2", 4)
        .add("instanceTint", 4)
        .add("instanceFlash", 4)
        .add("instanceLight", 4)
        .add("instanceExtras", 4);
    m_instances->setUsage(Qt3DCore::QBuffer::StreamDraw);
    m_view->setGeometry(geometry);

    // A view with bounds given keeps Qt3D from reading every vertex to find them. Culling is done already.
    m_renderer->setView(m_view);
    m_renderer->setMinPoint({-1, -1, -1});
    m_renderer->setMaxPoint({1, 1, 1});
    addComponent(m_renderer);
    addComponent(material);
}

void Batch::show(std::span<const InstanceData> instances, float order)
{
    // Qt3D builds commands for a disabled entity, but none for a disabled renderer.
    m_renderer->setEnabled(m_mesh.indexCount() > 0);
    m_renderer->setSortIndex(order);
    m_view->setVertexCount(m_mesh.indexCount());
    m_view->setInstanceCount(static_cast<int>(instances.size()));
    m_instances->setData(rawBytes(instances));
}

} // namespace skerry
