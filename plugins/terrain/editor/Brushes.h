#pragma once

#include "plugins/terrain/editor/Dab.h"

namespace skerry {

// What each brush does to the ground with one dab. Heights are in the space of the terrain's entity.

/// A negative `sign` lowers.
void raiseGround(Ground& ground, const Dab& dab, float sign);
void smoothGround(Ground& ground, const Dab& dab);
void flattenGround(Ground& ground, const Dab& dab, float height);
void roughenGround(Ground& ground, const Dab& dab, float featureWidth, float sign);
void terraceGround(Ground& ground, const Dab& dab, float stepHeight);
void washGround(Ground& ground, const Dab& dab);
void crumbleGround(Ground& ground, const Dab& dab, float restingSlope);
void setHoles(Ground& ground, const Dab& dab, bool isHole);

/// A straight slope from `from` to the dab, as wide as the dab.
void layRamp(Ground& ground, const Dab& dab, glm::vec3 from);

/// No layer wipes the paint off, which shows the automatic layers again.
void paintGround(Ground& ground, const Dab& dab, std::optional<int> layer);

/// The strength is the share of the kind's density that comes up. It keeps to the kind's slope and heights.
void sowPlants(Ground& ground, const Dab& dab, const PlantKind& kind, int index, const glm::mat4& toWorld);

/// With no index, those of every kind.
void clearPlants(Ground& ground, const Dab& dab, std::optional<int> index);

} // namespace skerry
