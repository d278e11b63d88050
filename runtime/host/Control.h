#pragma once

#include <QString>

#include <optional>

namespace skerry {

enum class InputDevice : uint8_t { None, Key, Mouse, Wheel, Pad };

/// The buttons are in SDL's order, and named as on an Xbox controller.
enum class PadButton : uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftBumper,
    RightBumper,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger
};

/// Something that a player presses: a key, a button, or a notch of the wheel.
struct Control {
    InputDevice device = InputDevice::None;
    int code = 0;

    static constexpr Control key(int key) { return {InputDevice::Key, key}; }
    static constexpr Control mouse(Qt::MouseButton button) { return {InputDevice::Mouse, static_cast<int>(button)}; }
    static constexpr Control wheel(bool isUp) { return {InputDevice::Wheel, isUp ? 1 : -1}; }
    static constexpr Control pad(PadButton button) { return {InputDevice::Pad, static_cast<int>(button)}; }

    /// As the options file has it, such as "key:Space" or "pad:a". Text that names nothing gives no control.
    static Control fromText(const QString& text);
    QString toText() const;

    /// For the player to read.
    QString label() const;

    explicit operator bool() const { return device != InputDevice::None; }
    auto operator<=>(const Control&) const = default;
};

/// A key keeps its place whatever Shift or a layout without Latin letters makes of it. `scanCode` is X11's or
/// Wayland's.
Control controlOfKey(int key, quint32 scanCode);

} // namespace skerry
