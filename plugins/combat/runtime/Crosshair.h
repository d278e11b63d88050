#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// Four bars whose inner ends lie exactly on the rim of the spread, and which flash when a shot tells.
class Crosshair : public Presenter {
public:
    void react(const World& world, const Event& event) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    int m_hitTick = std::numeric_limits<int>::max();
};

} // namespace skerry
