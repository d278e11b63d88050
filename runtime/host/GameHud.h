#pragma once

#include "runtime/host/Sheet.h"
#include "runtime/simulation/World.h"

#include <deque>

namespace skerry {

/// All that the player reads off the screen while playing. It keeps only what fades: messages and blows.
class GameHud {
public:
    /// Call after each tick.
    void hear(const World& world);
    void say(const QString& message);

    /// After the presenters, whose Goal it shows.
    void draw(const World& world, Frame& frame) const;

private:
    struct Message {
        QString text;
        int ticksLeft = 0;
    };

    struct Wound {
        glm::vec3 from{};
        int ticksLeft = 0;
    };

    void drawMessages(Sheet& sheet) const;
    void drawWounds(Sheet& sheet, const Camera& camera, const Actor& player) const;

    std::deque<Message> m_messages;
    std::deque<Message> m_finds; ///< The names of items.
    std::deque<Wound> m_wounds;
    float m_trailingHealth = 0; ///< Follows the player's down, to show what a blow has taken.
};

} // namespace skerry
