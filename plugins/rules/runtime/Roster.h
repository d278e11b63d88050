#pragma once

#include "runtime/simulation/System.h"

namespace skerry {

/// Saves the player's gear and the fate of the placed characters. Those that live go back to their posts.
class Roster : public System {
public:
    static constexpr auto name = "roster";

    void tick(World& /*world*/) override {}
    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;
};

} // namespace skerry
