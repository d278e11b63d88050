#pragma once

#include "editor/document/Transaction.h"
#include "plugins/terrain/editor/LevelTerrain.h"

namespace skerry {

/// The entities that stand on a terrain before it is changed.
class GroundedEntities {
public:
    GroundedEntities(const Level& level, const LevelTerrain& terrain);

    /// Puts each as far above the new ground as it was above the old.
    void follow(const Level& level, const LevelTerrain& terrain, Transaction& transaction);

private:
    struct Stander {
        EntityId id;
        int depth = 0;        ///< In the hierarchy.
        glm::vec3 position{}; ///< In the terrain's space.
        float groundHeight = 0;
    };

    std::vector<Stander> m_standers; ///< Parents first.
};

} // namespace skerry
