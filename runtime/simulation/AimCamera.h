#pragma once

#include "runtime/core/Name.h"
#include "runtime/draw/Camera.h"

namespace skerry {

/// The camera that movement and aim are relative to. It is state, since it affects play.
struct AimCamera {
    glm::vec3 position{};
    float yaw = 0;
    float pitch = 0;
    float zoom = 1;  ///< Magnification, while aiming.
    glm::vec3 bob{}; ///< Added to the position for show, if the player wants it.
    bool isFirstPerson = false;

    void fields(auto& archive) { archive(position, yaw, pitch, zoom, bob, isFirstPerson); }
};

/// The player's own choices about the picture. They never affect play.
struct ViewOptions {
    float fieldOfView = Camera().fieldOfView;
    bool hasHeadBob = true;
};

/// Something that has the camera, the pointer and the controls in the player's place, as a puzzle board does.
struct Focus {
    EntityId entity{};
    glm::vec3 eye{};
    glm::vec3 target{};
    bool pausesWorld = false;

    explicit operator bool() const { return !entity.isEmpty(); }
    void fields(auto& archive) { archive(entity, eye, target, pausesWorld); }
};

} // namespace skerry
