#include "runtime/render/Batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QGeometry>

namespace skerry {

namespace {

using Qt3DCore::QAttribute;

struct InstanceData {
    std::array<glm::vec4, 3> rows;
    glm::vec4 tint;
    glm::vec4 flash;
    float firstBone;
    float highlight;
};

template <typename T>
QByteArray rawBytes(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))};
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

Batch::Batch(const Mesh& mesh, Qt3DRender::QLayer* layer, Qt3DCore::QNode* parent)
    : QEntity(parent), m_view(new Qt3DCore::QGeometryView(this)), m_vertices(new Qt3DCore::QBuffer(this)),
      m_indices(new Qt3DCore::QBuffer(this)), m_instances(new Qt3DCore::QBuffer(this))
{
    auto* geometry = new Qt3DCore::QGeometry(m_view);
    Layout(geometry, m_vertices, sizeof(Vertex))
        .add("position", 3)
        .add("normal", 3)
        .add("uv", 2)
        .add("color", 4, QAttribute::UnsignedByte);
    Layout(geometry, m_instances, sizeof(InstanceData), 1)
        .add("instanceRow0", 4)
        .add("instanceRow1", 4)
        .add("instanceRow2", 4)
        .add("instanceTint", 4)
        .add("instanceFlash", 4)
        .add("instanceFirstBone", 1)
        .add("instanceHighlight", 1);
    if (!mesh.skin.empty()) {
        auto* skin = new Qt3DCore::QBuffer(this);
        skin->setData(rawBytes(mesh.skin));
        Layout(geometry, skin, sizeof(VertexSkin)).add("bones", 4).add("weights", 4);
    }
    auto* indices = new QAttribute(m_indices, QAttribute::UnsignedInt, 1, 0, 0, 0, geometry);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);

    m_view->setGeometry(geometry);
    setMesh(mesh);

    // A view with bounds given keeps Qt3D from reading every vertex to find them. Culling is done already.
    auto* renderer = new Qt3DRender::QGeometryRenderer(this);
    renderer->setView(m_view);
    renderer->setMinPoint({-1, -1, -1});
    renderer->setMaxPoint({1, 1, 1});
    addComponent(renderer);
    addComponent(layer);
}

void Batch::setMesh(const Mesh& mesh)
{
    m_hasTriangles = !mesh.indices.empty();
    m_vertices->setData(rawBytes(mesh.vertices));
    m_indices->setData(rawBytes(mesh.indices));
    m_view->setVertexCount(static_cast<int>(mesh.indices.size()));
}

void Batch::add(const Instance& instance, bool isHighlighted)
{
    const glm::mat4 rows = glm::transpose(instance.transform);
    const InstanceData data{{rows[0], rows[1], rows[2]},
                            instance.tint,
                            instance.flash,
                            static_cast<float>(instance.firstBone),
                            isHighlighted ? 1.0F : 0.0F};
    m_pending.append(reinterpret_cast<const char*>(&data), sizeof data);
}

bool Batch::submit()
{
    const bool isDrawn = m_hasTriangles && !m_pending.isEmpty();
    setEnabled(isDrawn);
    if (isDrawn) {
        m_view->setInstanceCount(static_cast<int>(m_pending.size() / sizeof(InstanceData)));
        m_instances->setData(m_pending);
    }
    m_pending.clear();
    return isDrawn;
}

} // namespace skerry
