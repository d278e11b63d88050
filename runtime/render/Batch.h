#pragma once

#include "runtime/render/DrawList.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace skerry {

/// A mesh as the graphics card has it. The batches of all passes share it.
class MeshBuffers : public Qt3DCore::QNode {
public:
    MeshBuffers(const Mesh& mesh, Qt3DCore::QNode* parent);

    /// The mesh must have the same kinds of data as the first.
    void setMesh(const Mesh& mesh);

    void describeTo(Qt3DCore::QGeometry* geometry) const;
    int indexCount() const { return m_indexCount; }

private:
    Qt3DCore::QBuffer* m_vertices;
    Qt3DCore::QBuffer* m_indices;
    Qt3DCore::QBuffer* m_skin;    ///< Null if it has none.
    Qt3DCore::QBuffer* m_details; ///< Likewise, as is the next.
    Qt3DCore::QBuffer* m_lightUvs;
    int m_indexCount = 0;
};

/// One draw call: instances of one mesh with one material. Qt3D's entities are dear, so there is one a batch.
class Batch : public Qt3DCore::QEntity {
public:
    Batch(const MeshBuffers& mesh, Qt3DRender::QMaterial* material, Qt3DCore::QNode* parent);

    /// Batches of one pass are drawn by rising `order`.
    void show(std::span<const InstanceData> instances, float order);
    void hide() { m_renderer->setEnabled(false); }

private:
    const MeshBuffers& m_mesh;
    Qt3DCore::QGeometryView* m_view;
    Qt3DCore::QBuffer* m_instances;
    Qt3DRender::QGeometryRenderer* m_renderer;
};

} // namespace skerry
