#include "runtime/render/BatchCache.h"

namespace skerry {

namespace {

/// Each bone is dear to a software rasteriser, so a shader reads no more of them than its mesh needs.
int bonesPerVertexOf(const Mesh& mesh)
{
    int most = 0;
    for (const VertexSkin& skin : mesh.skin)
        most = std::max({most, 1, skin.weights.y > 0 ? 2 : 0, skin.weights.z > 0 ? 4 : 0});
    return most;
}

} // namespace

void BatchCache::show(const std::vector<DrawList::Call>& calls)
{
    ++m_frame;
    // First, since a new mesh can have the address of one that is gone.
    collectGarbage();
    for (const DrawList::Call& call : calls) {
        BatchEntry& entry = m_batches[call.key];
        if (!entry.batch)
            entry = make(call);
        entry.batch->show(call.instances, call.order);
        entry.lastShown = m_frame;
    }
    for (const BatchEntry& entry : std::as_const(m_batches)) {
        if (entry.lastShown == m_frame - 1)
            entry.batch->hide();
    }
}

void BatchCache::collectGarbage()
{
    // Even a hidden batch costs Qt3D a little in each frame.
    constexpr int framesKept = 900;
    int idleToDrop = 2; // Dropping many at once is slow.
    m_batches.removeIf([&](const decltype(m_batches)::iterator& entry) {
        const bool isGone = entry->mesh.expired() || entry->material.expired() ||
                            (m_frame - entry->lastShown > framesKept && idleToDrop-- > 0);
        if (isGone)
            delete entry->batch;
        return isGone;
    });
    m_meshes.removeIf([](const decltype(m_meshes)::iterator& entry) {
        if (!entry->mesh.expired())
            return false;
        delete entry->buffers;
        return true;
    });
    m_materials.collectGarbage();
}

BatchCache::BatchEntry BatchCache::make(const DrawList::Call& call)
{
    const DrawKey& key = call.key;
    MeshEntry& mesh = m_meshes[key.level];
    if (!mesh.buffers)
        mesh = {*call.mesh, new MeshBuffers(*key.level, m_owner)};
    Qt3DRender::QMaterial* material =
        m_materials.meshMaterial(*call.material, {key.pass, bonesPerVertexOf(*key.level), !key.level->details.empty(),
                                                  key.isMirrored, key.shading});
    return {*call.mesh, *call.material, new Batch(*mesh.buffers, material, m_owner)};
}

} // namespace skerry
