#pragma once

#include "plugins/characters/runtime/CameraSettings.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// Where the free-look camera stands for each way of looking, on a curve through the three orbits.
class Orbits {
public:
    explicit Orbits(const CameraSettings& settings);

    /// The pitches at which the top, middle and bottom orbit look at the player.
    float lowestPitch() const { return m_pitches[0]; }
    float middlePitch() const { return m_pitches[1]; }
    float highestPitch() const { return m_pitches[2]; }

    /// The radius and the height.
    glm::vec2 at(float pitch) const;

private:
    std::array<glm::vec2, 3> m_places;
    std::array<float, 3> m_pitches{};
};

struct CameraRig {
    bool wantsFirstPerson = false;
    float firstPerson = 0; ///< The blends run from 0 to 1.
    float aim = 0;
    float focus = 0;
    glm::vec3 focusEye{};
    float extent = 1;      ///< The share of the way out that walls leave it.
    float crownHeight = 0; ///< Trails the top of the player, so that steps and crouching do not jolt the view.
    float stride = 0;      ///< Of the head bob, in pairs of steps.
    float bobbing = 0;

    void fields(auto& archive)
    {
        archive(wantsFirstPerson, firstPerson, aim, focus, focusEye, extent, crownHeight, stride, bobbing);
    }
};

/// Turns the camera by the tick's actions, blends between its kinds, and keeps it out of walls. It runs last, so a tick
/// moves and shoots by the very picture that the player saw.
class PlayerCamera : public SystemWithState<CameraRig> {
public:
    static constexpr auto name = "player_camera";

    explicit PlayerCamera(World& world);

    void tick(World& world) override;
    void readLevel(const World& world) override;
    bool runsWhilePaused() const override { return true; }

private:
    void turn(const World& world, AimCamera& camera) const;
    glm::vec3 follow(const World& world, const Actor& player, const AimCamera& camera);
    glm::vec3 bob(const Actor& player, float yaw);

    CameraSettings m_settings;
};

} // namespace skerry
