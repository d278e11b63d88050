#pragma once

#include <QString>

#include <glm/glm.hpp>

#include <optional>

namespace skerry {

/// What the player is after. A presenter of the rules fills in the frame's one, `frame.shared<Goal>()`, for the HUD.
struct Goal {
    int keysHeld = 0;
    int keysWanted = 0;
    QString objective{};
    std::optional<glm::vec3> place{};
    std::optional<int> secondsLeft{};
};

} // namespace skerry
