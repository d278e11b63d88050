#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// The radius of the sphere, at the weapon's aim distance, that the next shot is picked from.
float inaccuracyOf(const Actor& actor, const Weapon& weapon);

/// Lets the inaccuracy follow how the character moves and stands, and recover.
void steadyAim(Actor& actor, const Weapon& weapon, const MovementTraits& traits);

/// The tangent of the widest angle by which a shot leaves the line of sight.
float spreadOf(const Weapon& weapon, float inaccuracy);

/// From the same eye, through a random point of the sphere.
Ray scatter(const Ray& sight, const Weapon& weapon, float inaccuracy, Random& random);

/// The camera's line for the player; for others, from the eyes to what they aim at.
Ray sightOf(const World& world, const Actor& actor);

/// Never beyond a wall that the character stands against.
glm::vec3 muzzleOf(const World& world, const Actor& actor);

} // namespace skerry
