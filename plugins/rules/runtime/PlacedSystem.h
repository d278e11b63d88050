#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// A system with one `State` for each entity that has a `Component`. A state is saved by its `toJson()`, and taken up
/// by its `resume()`.
template <typename Component, typename State>
class PlacedSystem : public SystemWithState<std::vector<State>> {
public:
    explicit PlacedSystem(const World& world) : m_placed(world.level().all<Component>())
    {
        for (const auto& one : m_placed)
            this->mutableState().push_back(State::startOf(one.component));
    }

    void readLevel(const World& world) override { m_placed = world.level().all<Component>(); }

    QJsonObject progress(const World& /*world*/) const override
    {
        QJsonObject json;
        for (size_t i = 0; i < m_placed.size(); ++i)
            json[m_placed[i].id.text()] = this->state()[i].toJson();
        return json;
    }

    bool resume(World& world, const QJsonObject& progress) override
    {
        for (size_t i = 0; i < m_placed.size(); ++i) {
            if (const QJsonValue saved = progress[m_placed[i].id.text()]; saved.isObject())
                this->mutableState()[i].resume(m_placed[i].component, saved.toObject());
        }
        this->restored(world);
        return true;
    }

    /// In id order, as the states are.
    const std::vector<Placed<Component>>& placed() const { return m_placed; }

    std::optional<size_t> indexOf(const EntityId& entity) const
    {
        const auto found = std::lower_bound(m_placed.begin(), m_placed.end(), entity,
                                            [](const auto& one, const EntityId& id) { return one.id < id; });
        return found != m_placed.end() && found->id == entity ? std::optional<size_t>(found - m_placed.begin())
                                                              : std::nullopt;
    }

    /// The default state for an entity without the component.
    State stateOf(const EntityId& entity) const
    {
        const auto index = indexOf(entity);
        return index ? this->state()[*index] : State();
    }

private:
    std::vector<Placed<Component>> m_placed;
};

} // namespace skerry
