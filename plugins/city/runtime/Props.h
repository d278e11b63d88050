#pragma once

#include "plugins/city/runtime/Sketch.h"

// Each prop stays within the 7 by 7 cells of its bay, unless it says otherwise, and holds on to the floor or the wall
// behind it by whole faces.

namespace skerry::city::decor {

/// With its back to a wall.
const std::vector<Prop>& wallFurniture(RoomKind kind);

/// For the middle of a room.
const std::vector<Prop>& freeFurniture(RoomKind kind);

/// Sunk into the wall.
const std::vector<Prop>& pictures();

const std::vector<Prop>& roofProps();
const std::vector<Prop>& plazaProps();

/// Against an outer wall, at most 4 cells deep.
const std::vector<Prop>& pavementProps();

/// Hung on an outer wall, under a window.
const std::vector<Prop>& wallProps();

/// These are two bays long.
const std::vector<Prop>& vehicles();

const Prop& awning();
const Prop& balcony();

/// On a kerb at Z = 0, and reaching over the road toward -Z.
const Prop& streetLamp();

} // namespace skerry::city::decor
