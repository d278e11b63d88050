#pragma once

#include "runtime/audio/Volumes.h"
#include "runtime/core/PropertyTable.h"
#include "runtime/core/Result.h"
#include "runtime/draw/GraphicsSettings.h"
#include "runtime/host/Bindings.h"
#include "runtime/simulation/AimCamera.h"

namespace skerry {

/// What the player has chosen. The editor's play and every game on the machine share it.
struct Options : Volumes, GraphicsSettings {
    float mouseSensitivity = 1;
    float stickSensitivity = 1;
    bool invertsY = false;
    bool invertsX = false;
    bool togglesSprint = false;
    bool togglesCrouch = false;
    bool togglesAim = false;
    bool vibrates = true;
    float fieldOfView = 55; ///< Vertical, in degrees.
    bool hasHeadBob = true;
    bool fillsScreen = false;
    QString language; ///< A locale's name; empty for the system's.
    Bindings bindings;

    ViewOptions view() const { return {glm::radians(fieldOfView), hasHeadBob}; }

    static QString path();

    /// The defaults where there is no file yet.
    static Result<Options> load();
    Status save() const;

    /// All but the bindings.
    static PropertyTable<Options> table();

    bool operator==(const Options&) const = default;
};

} // namespace skerry
