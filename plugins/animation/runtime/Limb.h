#pragma once

#include "plugins/animation/runtime/Puppet.h"

namespace skerry {

/// A piece cut from a character's model, as it is at rest: in metres, around the socket of one arm.
class Limb {
public:
    Limb() = default;

    /// The arm, without what it holds.
    static Limb armOf(const Puppet& puppet, const Arm& arm);
    /// The first of the model's own weapons in that hand.
    static Limb propOf(const Puppet& puppet, const Arm& arm);

    bool isEmpty() const { return m_pieces.empty(); }
    void draw(Frame& frame, const Instance& instance) const;

private:
    Limb(const Puppet& puppet, const Arm& arm, const std::vector<bool>& nodes);

    std::vector<std::pair<MeshHandle, MaterialHandle>> m_pieces;
};

} // namespace skerry
