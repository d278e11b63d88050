#pragma once

#include "runtime/scene/Level.h"

namespace skerry {

enum class Perspective : uint8_t { ThirdPerson, FirstPerson };

/// Lengths are for a character of `referenceHeight`, and grow with it.
struct CameraSettings {
    static constexpr float referenceHeight = 1.8F;

    Perspective view = Perspective::ThirdPerson;
    bool canSwitch = true;

    float topHeight = 7;
    float topRadius = 1.8F;
    float middleHeight = 3.4F;
    float middleRadius = 5.6F;
    float bottomHeight = 0.4F;
    float bottomRadius = 2;
    float lookHeight = 2.1F;
    float clearance = 0.25F;
    float returnTime = 0.2F;

    glm::vec3 shoulder{0.95F, 1.5F, 2.8F};
    float aimZoom = 1.3F;
    float blendTime = 0.16F;

    float eyeHeight = 0.9F;
    float headBob = 0.03F;

    static PropertyTable<CameraSettings> table();
};

} // namespace skerry
