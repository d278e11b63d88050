#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

struct CameraBoom {
    float length = 0;
    float pivotHeight = 0; ///< Trails the player's, so that steps and landings do not jolt the view.

    void fields(auto& archive) { archive(length, pivotHeight); }
};

/// Keeps the camera behind the player and out of walls.
class FollowCamera : public SystemWithState<CameraBoom> {
public:
    static constexpr auto name = "follow_camera";

    explicit FollowCamera(World& world);

    void tick(World& world) override;
};

} // namespace skerry
