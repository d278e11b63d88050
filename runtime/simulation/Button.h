#pragma once

#include <QStringList>

#include <cstdint>

namespace skerry {

/// A control that is held or not. Those from Grab on count only while the world has a focus.
enum class Button : uint8_t {
    Jump,
    Sprint,
    Strike,
    Crouch,
    Aim,
    Fire,
    Use,
    Reload,
    NextWeapon,
    PreviousWeapon,
    SwitchView,
    Grab,
    TurnLeft,
    TurnRight,
    Flip,
    Undo,
    Reset,
    Hint,
    Leave
};

/// As recordings and settings name them, in the same order.
inline QStringList buttonNames()
{
    return {"jump",   "sprint",      "strike",          "crouch",      "aim",  "fire",      "use",
            "reload", "next_weapon", "previous_weapon", "switch_view", "grab", "turn_left", "turn_right",
            "flip",   "undo",        "reset",           "hint",        "leave"};
}

class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> held)
    {
        for (const Button button : held)
            set(button);
    }

    constexpr bool has(Button button) const { return (m_bits & bitOf(button)) != 0; }
    constexpr void set(Button button, bool isHeld = true)
    {
        m_bits = isHeld ? m_bits | bitOf(button) : m_bits & ~bitOf(button);
    }

    bool operator==(const Buttons&) const = default;
    void fields(auto& archive) { archive(m_bits); }

private:
    static constexpr uint32_t bitOf(Button button) { return 1U << static_cast<uint32_t>(button); }

    uint32_t m_bits = 0;
};

} // namespace skerry
