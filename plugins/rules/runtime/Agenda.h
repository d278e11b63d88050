#pragma once

#include "plugins/rules/runtime/Link.h"
#include "runtime/simulation/System.h"

namespace skerry {

struct AgendaState {
    struct Due {
        QString link;
        int ticksLeft = 0;

        void fields(auto& archive) { archive(link, ticksLeft); }
    };

    struct Switched {
        EntityId entity;
        bool isEnabled = false;

        void fields(auto& archive) { archive(entity, isEnabled); }
    };

    std::vector<Due> due;
    std::vector<Switched> switched; ///< What links have enabled and disabled, for saved games.

    void fields(auto& archive) { archive(due, switched); }
};

/// Carries out the links that have fired, first of all the systems. An action comes a tick after its event at the
/// soonest, so links that set each other off cannot hang a tick.
class Agenda : public SystemWithState<AgendaState> {
public:
    static constexpr auto name = "agenda";

    /// Links that fire beyond this are dropped; only a loop that multiplies gets there.
    static constexpr size_t mostDue = 1024;

    void add(const LevelLink& link);
    void tick(World& world) override;

    QJsonObject progress(const World& world) const override;
    bool resume(World& world, const QJsonObject& progress) override;
};

} // namespace skerry
