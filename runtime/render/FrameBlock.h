#pragma once

#include "runtime/render/DrawList.h"

#include <QByteArray>

namespace skerry {

/// The uniforms that every shader shares, laid out as frame.glsl declares them.
QByteArray frameBlockOf(const Frame& frame, const DrawList& list, const Preset& preset, glm::ivec2 sceneSize);

} // namespace skerry
