#pragma once

#include "plugins/animation/runtime/Puppet.h"

namespace skerry {

/// Acts out an action that has no clip, by turning and moving the parts of a pose taken from the stand-in's clip.
void mime(const Puppet& puppet, ClipTime time, Motion standIn, Pose& pose);

/// In a puppet's space: a positive yaw turns to its left, and a positive pitch looks up.
glm::quat puppetTurn(float yaw, float pitch = 0);

} // namespace skerry
