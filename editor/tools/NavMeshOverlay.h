#pragma once

#include "runtime/draw/Frame.h"
#include "runtime/navigation/NavMesh.h"

#include <map>

namespace skerry {

/// Shows a navmesh over the level, with its tiles as a chequerboard.
class NavMeshOverlay {
public:
    void draw(Frame& frame, const std::shared_ptr<const NavMesh>& navMesh);

private:
    std::shared_ptr<const NavMesh> m_shown;
    std::map<std::pair<int, int>, std::shared_ptr<Mesh>> m_blocks;
    MaterialHandle m_material = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
