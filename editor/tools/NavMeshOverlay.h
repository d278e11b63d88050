#pragma once

#include "editor/document/Workbench.h"
#include "runtime/draw/Frame.h"
#include "runtime/navigation/PathFinder.h"

#include <map>

namespace skerry {

/// What the overlay shows, and whom the path tester finds paths for.
struct NavView {
    SizeClass size{};
    bool showsLinks = true;
    bool takesLinks = true;
    bool colorsIslands = false; ///< Or else it is what the player can reach that stands out.

    /// The one of an open level. Its size is one that the latest bake has.
    static NavView& of(Workbench& bench);

    bool operator==(const NavView&) const = default;
};

/// Which islands of one size can be reached from the player start. All of them if that is off the navmesh.
std::vector<bool> islandsInReach(const std::shared_ptr<const NavMesh>& navMesh, SizeClass size, const Level& level);

/// Shows a navmesh over the level, with its tiles as a chequerboard.
class NavMeshOverlay {
public:
    void draw(Frame& frame, const std::shared_ptr<const NavMesh>& navMesh, const Level& level,
              const NavView& view = {});

private:
    /// A square of tiles. Its meshes are made when it first comes into view.
    struct Block {
        std::vector<glm::ivec2> tiles;
        std::vector<size_t> links;
        Bounds bounds;
        MeshHandle surface;
        MeshHandle lines;
    };

    void sortIntoBlocks();
    MeshHandle makeSurface(const Block& block) const;
    MeshHandle makeLines(const Block& block) const;

    std::shared_ptr<const NavMesh> m_shown;
    NavView m_view;
    std::vector<bool> m_inReach;
    std::map<std::pair<int, int>, Block> m_blocks;
    MaterialHandle m_material = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
