#include "runtime/host/Bindings.h"

#include "runtime/core/Text.h"
#include "runtime/simulation/Gear.h"

namespace skerry {

QString Binding::label() const
{
    if (action.startsWith("weapon_"))
        return Text::tr("Weapon %1").arg(action.back());
    return QMap<QString, QString>{{"forward", Text::tr("Forward")},
                                  {"back", Text::tr("Backward")},
                                  {"left", Text::tr("Left")},
                                  {"right", Text::tr("Right")},
                                  {"jump", Text::tr("Jump")},
                                  {"sprint", Text::tr("Sprint")},
                                  {"crouch", Text::tr("Crouch")},
                                  {"aim", Text::tr("Aim")},
                                  {"fire", Text::tr("Fire")},
                                  {"strike", Text::tr("Strike")},
                                  {"use", Text::tr("Use")},
                                  {"reload", Text::tr("Reload")},
                                  {"next_weapon", Text::tr("Next weapon")},
                                  {"previous_weapon", Text::tr("Previous weapon")},
                                  {"switch_view", Text::tr("Switch view")},
                                  {"inventory", Text::tr("Inventory")},
                                  {"pause", Text::tr("Pause")},
                                  {"grab", Text::tr("Take or place")},
                                  {"turn_left", Text::tr("Turn left")},
                                  {"turn_right", Text::tr("Turn right")},
                                  {"flip", Text::tr("Flip")},
                                  {"undo", Text::tr("Undo")},
                                  {"reset", Text::tr("Start again")},
                                  {"hint", Text::tr("Hint")},
                                  {"leave", Text::tr("Leave")}}
        .value(action, action);
}

Bindings::Bindings()
{
    using enum ControlContext;
    constexpr auto key = Control::key;
    constexpr auto mouse = Control::mouse;
    constexpr auto pad = Control::pad;
    m_all = {{"forward", Both, {key(Qt::Key_W), key(Qt::Key_Up)}},
             {"back", Both, {key(Qt::Key_S), key(Qt::Key_Down)}},
             {"left", Both, {key(Qt::Key_A), key(Qt::Key_Left)}},
             {"right", Both, {key(Qt::Key_D), key(Qt::Key_Right)}},
             {"jump", Play, {key(Qt::Key_Space), {}, pad(PadButton::A)}},
             {"sprint", Play, {key(Qt::Key_Shift), {}, pad(PadButton::LeftStick)}},
             {"crouch", Play, {key(Qt::Key_Control), key(Qt::Key_C), pad(PadButton::B)}},
             {"aim", Play, {mouse(Qt::RightButton), {}, pad(PadButton::LeftTrigger)}},
             {"fire", Play, {mouse(Qt::LeftButton), {}, pad(PadButton::RightTrigger)}},
             {"strike", Play, {mouse(Qt::MiddleButton), key(Qt::Key_F), pad(PadButton::RightStick)}},
             {"use", Play, {key(Qt::Key_E), {}, pad(PadButton::X)}},
             {"reload", Play, {key(Qt::Key_R), {}, pad(PadButton::Y)}},
             {"next_weapon", Play, {Control::wheel(false), {}, pad(PadButton::RightBumper)}},
             {"previous_weapon", Play, {Control::wheel(true), {}, pad(PadButton::LeftBumper)}},
             {"switch_view", Play, {key(Qt::Key_V), {}, pad(PadButton::Up)}},
             {"inventory", Play, {key(Qt::Key_Tab), key(Qt::Key_I), pad(PadButton::Back)}},
             {"pause", Both, {key(Qt::Key_Escape), key(Qt::Key_P), pad(PadButton::Start)}}};
    for (int weapon = 1; std::cmp_less_equal(weapon, Gear::mostWeapons); ++weapon)
        m_all.push_back({"weapon_" + QString::number(weapon), Play, {key(Qt::Key_0 + weapon)}});
    m_all.insert(m_all.end(),
                 {{"grab", Board, {mouse(Qt::LeftButton), key(Qt::Key_Space), pad(PadButton::A)}},
                  {"turn_left", Board, {key(Qt::Key_Q), Control::wheel(true), pad(PadButton::LeftBumper)}},
                  {"turn_right", Board, {key(Qt::Key_R), Control::wheel(false), pad(PadButton::RightBumper)}},
                  {"flip", Board, {key(Qt::Key_F), mouse(Qt::RightButton), pad(PadButton::X)}},
                  {"undo", Board, {key(Qt::Key_Z), {}, pad(PadButton::Y)}},
                  {"reset", Board, {key(Qt::Key_Backspace), {}, pad(PadButton::Down)}},
                  {"hint", Board, {key(Qt::Key_H), {}, pad(PadButton::Up)}},
                  {"leave", Board, {key(Qt::Key_E), key(Qt::Key_Escape), pad(PadButton::B)}}});
}

QString Bindings::actionOf(Control control, ControlContext context) const
{
    for (const ControlContext wanted : {context, ControlContext::Both}) {
        for (const Binding& binding : m_all) {
            if (control && binding.context == wanted && std::ranges::count(binding.controls, control) > 0)
                return binding.action;
        }
    }
    return {};
}

QString Bindings::labelOf(const QString& action, bool prefersPad) const
{
    if (const auto found = std::ranges::find(m_all, action, &Binding::action); found != m_all.end()) {
        for (const size_t column : {prefersPad ? Binding::padColumn : 0, size_t{0}, size_t{1}}) {
            if (found->controls[column])
                return found->controls[column].label();
        }
    }
    return "–";
}

void Bindings::bind(const QString& action, size_t column, Control control)
{
    const auto bound = std::ranges::find(m_all, action, &Binding::action);
    if (bound == m_all.end())
        return;
    const Control replaced = bound->controls[column];
    for (Binding& other : m_all) {
        const bool shareContext = other.context == bound->context || other.context == ControlContext::Both ||
                                  bound->context == ControlContext::Both;
        if (control && shareContext)
            std::ranges::replace(other.controls, control, replaced);
    }
    bound->controls[column] = control;
}

void Bindings::replace(const QString& action, const std::array<Control, 3>& controls)
{
    if (const auto bound = std::ranges::find(m_all, action, &Binding::action); bound != m_all.end())
        bound->controls = controls;
}

} // namespace skerry
