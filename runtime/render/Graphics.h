#pragma once

#include "runtime/core/Result.h"

namespace skerry {

/// Call before the application object is made.
void configureGraphics();

/// An error if there is no display to open a window on. Qt would abort instead.
Status checkDisplay();

struct GraphicsDriver {
    QString name;
    bool isSoftware = false;
};

/// An error if there is no usable OpenGL.
Result<GraphicsDriver> findGraphicsDriver();

} // namespace skerry
