#pragma once

#include "editor/document/Workbench.h"
#include "plugins/city/runtime/VoxelScenery.h"

namespace skerry::city {

/// Takes everything above one floor off the cities that the editor shows, so that one can see and work inside.
class FloorCut : public std::enable_shared_from_this<FloorCut> {
public:
    /// The ground floor is 0. With nothing, the cities are whole.
    std::optional<int> floor() const { return m_floor; }
    void setFloor(Workbench& bench, std::optional<int> floor);

private:
    struct Cut {
        VoxelScenery::Handle source;
        VoxelScenery::Handle shown;
        glm::ivec2 heights{}; ///< In voxels: of the floor's underside, and of the cut.
    };

    static Cut cut(const VoxelScenery::Handle& source, glm::ivec2 heights, const Cut& previous);
    std::shared_ptr<const Scenery> look(Workbench& bench, const EntityId& id, std::shared_ptr<const Scenery> scenery);

    std::optional<int> m_floor;
    QMap<EntityId, Cut> m_cuts;
    bool m_isBusy = false;
};

} // namespace skerry::city
