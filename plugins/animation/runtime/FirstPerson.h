#pragma once

#include "plugins/animation/runtime/HandPoses.h"
#include "plugins/animation/runtime/HeldWeapon.h"
#include "plugins/animation/runtime/Limb.h"

namespace skerry {

/// The viewer's arms and weapon. The arms are cut from the character's own model, whichever that is.
class FirstPerson {
public:
    void draw(Frame& frame, const std::shared_ptr<const Puppet>& puppet, const HeldWeapon& weapon, const Actor& actor,
              const Acting& acting, const LookTraits& look);

private:
    Carriage carry(const Frame& frame, const Actor& actor, const Acting& acting, Hold hold);

    std::shared_ptr<const Puppet> m_puppet;
    Limb m_leftArm;
    Limb m_rightArm;
    Limb m_ownWeapon;

    Carriage m_carriage;
    float m_sprint = 0;
    glm::vec2 m_trailingView{}; ///< The yaw and pitch of a moment ago, which the hands lag toward.
    ItemId m_item = ItemId::None;
    float m_drawnAt = -1;
};

} // namespace skerry
