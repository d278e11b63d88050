#pragma once

#include "runtime/render/Batch.h"
#include "runtime/render/MaterialCache.h"

namespace skerry {

/// Keeps a batch for each draw call from frame to frame, and the buffers of each mesh for as long as it lives.
class BatchCache {
public:
    BatchCache(Qt3DCore::QNode* owner, MaterialCache& materials) : m_owner(owner), m_materials(materials) {}

    /// Shows these calls and no others.
    void show(const std::vector<DrawList::Call>& calls);

private:
    struct BatchEntry {
        std::weak_ptr<const Mesh> mesh;
        std::weak_ptr<const Material> material;
        Batch* batch = nullptr;
        int lastShown = 0;
    };

    struct MeshEntry {
        std::weak_ptr<const Mesh> mesh;
        MeshBuffers* buffers = nullptr;
    };

    void collectGarbage();
    BatchEntry make(const DrawList::Call& call);

    Qt3DCore::QNode* m_owner;
    MaterialCache& m_materials;
    QHash<DrawKey, BatchEntry> m_batches;
    QHash<const Mesh*, MeshEntry> m_meshes;
    int m_frame = 0;
};

} // namespace skerry
