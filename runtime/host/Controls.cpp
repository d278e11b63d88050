#include "runtime/host/Controls.h"

namespace skerry {

namespace {

constexpr double lookStepsPerPixel = 6;
/// Across and up, at full tilt.
constexpr glm::dvec2 stickRadiansPerSecond{3.4, 2.2};
constexpr double aimedStickShare = 0.5;

} // namespace

void Controls::set(Control control, bool isDown, double time)
{
    m_changes.push_back({control, isDown, time});
}

void Controls::turn(glm::dvec2 pixels, double from, double to)
{
    if (pixels != glm::dvec2(0))
        m_motions.push_back({pixels, from, to});
}

std::vector<Control> Controls::takePresses(double time)
{
    // A control changes once a tick at most, so that the game sees each tap; its further changes wait.
    std::set<Control> changed;
    std::vector<Control> presses;
    std::deque<Change> waiting;
    for (const Change& change : m_changes) {
        if (change.time > time || changed.contains(change.control)) {
            waiting.push_back(change);
        } else if (change.isDown ? m_held.insert(change.control).second : m_held.erase(change.control) > 0) {
            changed.insert(change.control);
            if (change.isDown)
                presses.push_back(change.control);
        }
    }
    m_changes = std::move(waiting);
    return presses;
}

glm::ivec2 Controls::takeLook(double time, const Options& options)
{
    for (Motion& motion : m_motions) {
        if (time <= motion.from && time < motion.to)
            break;
        const glm::dvec2 part =
            motion.pixels * (time >= motion.to ? 1 : (time - motion.from) / (motion.to - motion.from));
        m_lookOwed += part * glm::dvec2(1, -1) * (lookStepsPerPixel * options.mouseSensitivity);
        motion.pixels -= part;
        motion.from = time;
    }
    std::erase_if(m_motions, [&](const Motion& motion) { return time >= motion.to; });
    // Off the half, where the last digits of a sum over frames would decide.
    const glm::dvec2 steps = glm::floor(m_lookOwed + 0.500001);
    m_lookOwed -= steps;
    return steps * glm::dvec2(options.invertsX ? -1 : 1, options.invertsY ? -1 : 1);
}

void Controls::applyToggles(Actions& actions, const QStringList& pressed, const Options& options)
{
    for (const auto& [button, toggles] :
         {std::pair(Button::Sprint, options.togglesSprint), std::pair(Button::Crouch, options.togglesCrouch),
          std::pair(Button::Aim, options.togglesAim)}) {
        if (!toggles)
            continue;
        m_toggled.set(button, m_toggled.has(button) != pressed.contains(buttonNames()[static_cast<int>(button)]));
        // A sprint ends when the player stops.
        if (button == Button::Sprint && actions.move == glm::ivec2(0) && !actions.buttons.has(button))
            m_toggled.set(button, false);
        actions.buttons.set(button, m_toggled.has(button));
    }
}

Actions Controls::take(double time, ControlContext context, const Options& options)
{
    static const QStringList buttons = buttonNames();
    Actions actions;
    QStringList pressed;
    for (const Control control : takePresses(time)) {
        const QString& action = pressed.emplace_back(options.bindings.actionOf(control, context));
        if (action.startsWith("weapon_"))
            actions.weapon = action.back().digitValue();
        // A stick cannot well be held down while it is pushed.
        m_isPadSprinting = m_isPadSprinting || (action == "sprint" && control == Control::pad(PadButton::LeftStick));
    }
    QStringList held;
    for (const Control control : m_held) {
        if (const qsizetype button = buttons.indexOf(held.emplace_back(options.bindings.actionOf(control, context)));
            button >= 0)
            actions.buttons.set(static_cast<Button>(button));
    }

    const auto axis = [&](const char* more, const char* less) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    };
    const glm::vec2 move = glm::vec2(axis("right", "left"), axis("forward", "back")) + m_sticks.move;
    actions.move = glm::round(glm::clamp(move, -1.0F, 1.0F) * static_cast<float>(Actions::fullMove));
    m_isPadSprinting = m_isPadSprinting && actions.move != glm::ivec2(0);
    actions.buttons.set(Button::Sprint, actions.buttons.has(Button::Sprint) || m_isPadSprinting);
    applyToggles(actions, pressed, options);

    // Squared, for fine aim near the middle.
    const glm::dvec2 tilt = m_sticks.look * glm::length(m_sticks.look);
    const double share = options.stickSensitivity * (actions.buttons.has(Button::Aim) ? aimedStickShare : 1);
    m_lookOwed += tilt * stickRadiansPerSecond * (share * tickSeconds / Actions::radiansPerLookStep);
    actions.look = takeLook(time, options);
    return actions;
}

} // namespace skerry
