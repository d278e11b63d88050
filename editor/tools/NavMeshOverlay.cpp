#include "editor/tools/NavMeshOverlay.h"

namespace skerry {

void NavMeshOverlay::draw(Frame& frame, const std::shared_ptr<const NavMesh>& navMesh)
{
    if (std::exchange(m_shown, navMesh) != navMesh) {
        m_blocks.clear();
        for (size_t index = 0; navMesh && index < navMesh->tiles().tiles.size(); ++index) {
            for (const Triangle& triangle : navMesh->surface(index)) {
                const glm::ivec3 tile =
                    glm::floor((triangle[0] + triangle[1] + triangle[2]) / (3 * navMesh->tiles().tileSize));
                // Eight tiles a side make one draw.
                auto& block = m_blocks[{tile.x >> 3, tile.z >> 3}];
                if (!block)
                    block = std::make_shared<Mesh>();
                block->addTriangle(triangle, packColor({0, (tile.x + tile.z) % 2 == 0 ? 0.3F : 0.42F, 1, 0.5F}));
            }
        }
    }

    // Drawn smaller about the eye, it covers the same pixels but is nearer, so coarse ground does not cut through it.
    constexpr float shrink = 0.97F;
    const Camera& camera = frame.camera();
    const glm::mat4 nearer = camera.parallelDistance > 0
                                 ? uprightTransform(camera.forward() * (camera.parallelDistance * (shrink - 1)), 0)
                                 : uprightTransform(camera.position * (1 - shrink), 0, shrink);
    for (const auto& [place, block] : m_blocks) {
        if (frame.sees(block->bounds))
            frame.add(block, m_material, {nearer});
    }
}

} // namespace skerry
