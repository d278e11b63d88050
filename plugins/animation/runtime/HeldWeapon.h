#pragma once

#include "plugins/animation/runtime/Acting.h"

namespace skerry {

/// The models of a weapon in someone's hand. Either may be null.
struct HeldWeapon {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const Model> arrow;

    /// Nothing for null.
    static HeldWeapon of(const Weapon* weapon, const AssetStore& assets);

    /// A bow gets an arrow on its string, and plays its own clip "draw" if it has one. `releaseTime` is the share of a
    /// Release or a Throw at which the missile leaves.
    void draw(Frame& frame, const Instance& instance, const Acting& acting, float releaseTime) const;

    /// How far a bow's string is pulled, from 0 to 1, and where its middle is then along the bow's Z.
    static float pullOf(const Acting& acting, float releaseTime);
    float stringAt(float pull) const;
};

/// The `releaseTime` for what the arms are doing.
float releaseTimeOf(const Acting& acting, const LookTraits& look);

} // namespace skerry
