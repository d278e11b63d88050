#pragma once

#include "runtime/draw/Frame.h"

#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>

namespace skerry {

/// One draw call: all the instances of one mesh with one material. Qt3D's entities are dear, so there is one a batch.
class Batch : public Qt3DCore::QEntity {
public:
    Batch(const Mesh& mesh, Qt3DRender::QLayer* layer, Qt3DCore::QNode* parent);

    void setMesh(const Mesh& mesh);
    void add(const Instance& instance, bool isHighlighted = false);

    /// Hands Qt3D the instances that were added since the last call, and says whether there were any.
    bool submit();

private:
    Qt3DCore::QGeometryView* m_view;
    Qt3DCore::QBuffer* m_vertices;
    Qt3DCore::QBuffer* m_indices;
    Qt3DCore::QBuffer* m_instances;
    QByteArray m_pending;
    bool m_hasTriangles = false;
};

} // namespace skerry
