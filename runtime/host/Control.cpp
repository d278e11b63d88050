#include "runtime/host/Control.h"

#include "runtime/core/Text.h"

#include <QKeySequence>

#include <bit>

namespace skerry {

namespace {

const QStringList& deviceNames()
{
    static const QStringList names{{}, "key", "mouse", "wheel", "pad"};
    return names;
}

const QStringList& padButtonNames()
{
    static const QStringList names{"a",  "b",  "x",  "y",    "back", "guide", "start", "ls", "rs",
                                   "lb", "rb", "up", "down", "left", "right", "lt",    "rt"};
    return names;
}

/// QKeySequence takes these for modifiers, and has no names for them as keys.
const QMap<int, QString>& modifierKeyNames()
{
    static const QMap<int, QString> names{{Qt::Key_Shift, "Shift"},
                                          {Qt::Key_Control, "Ctrl"},
                                          {Qt::Key_Alt, "Alt"},
                                          {Qt::Key_Meta, "Meta"},
                                          {Qt::Key_AltGr, "AltGr"}};
    return names;
}

int mouseButtonNumber(int code)
{
    return std::countr_zero(static_cast<unsigned>(code)) + 1;
}

} // namespace

Control Control::fromText(const QString& text)
{
    const QString name = text.section(':', 1);
    switch (static_cast<InputDevice>(std::max<qsizetype>(0, deviceNames().indexOf(text.section(':', 0, 0))))) {
    case InputDevice::Key: {
        const int found = modifierKeyNames().key(name, QKeySequence::fromString(name)[0].key());
        return found == 0 || found == Qt::Key_unknown ? Control() : key(found);
    }
    case InputDevice::Mouse:
        return name.toInt() >= 1 && name.toInt() <= 27 ? Control{InputDevice::Mouse, 1 << (name.toInt() - 1)}
                                                       : Control();
    case InputDevice::Wheel:
        return wheel(name == "up");
    case InputDevice::Pad:
        return padButtonNames().contains(name) ? pad(static_cast<PadButton>(padButtonNames().indexOf(name)))
                                               : Control();
    case InputDevice::None:
        break;
    }
    return {};
}

QString Control::toText() const
{
    const QString prefix = deviceNames()[static_cast<int>(device)] + ':';
    switch (device) {
    case InputDevice::Key:
        return prefix + modifierKeyNames().value(code, QKeySequence(code).toString());
    case InputDevice::Mouse:
        return prefix + QString::number(mouseButtonNumber(code));
    case InputDevice::Wheel:
        return prefix + (code > 0 ? "up" : "down");
    case InputDevice::Pad:
        return prefix + padButtonNames().value(code);
    case InputDevice::None:
        break;
    }
    return {};
}

QString Control::label() const
{
    switch (device) {
    case InputDevice::Key:
        return modifierKeyNames().value(code, QKeySequence(code).toString(QKeySequence::NativeText));
    case InputDevice::Mouse:
        return QStringList{Text::tr("Left click"), Text::tr("Right click"), Text::tr("Middle click")}.value(
            mouseButtonNumber(code) - 1, Text::tr("Mouse %1").arg(mouseButtonNumber(code)));
    case InputDevice::Wheel:
        return code > 0 ? Text::tr("Wheel up") : Text::tr("Wheel down");
    case InputDevice::Pad:
        return QStringList{"A",
                           "B",
                           "X",
                           "Y",
                           Text::tr("Back"),
                           Text::tr("Guide"),
                           Text::tr("Start"),
                           "LS",
                           "RS",
                           "LB",
                           "RB",
                           Text::tr("Pad up"),
                           Text::tr("Pad down"),
                           Text::tr("Pad left"),
                           Text::tr("Pad right"),
                           "LT",
                           "RT"}
            .value(code);
    case InputDevice::None:
        break;
    }
    return {};
}

Control controlOfKey(int key, quint32 scanCode)
{
    if (key == Qt::Key_Backtab)
        return Control::key(Qt::Key_Tab);
    const bool isLatinLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    const std::array<std::pair<quint32, QLatin1String>, 4> rows{{{10, QLatin1String("1234567890-=")},
                                                                 {24, QLatin1String("QWERTYUIOP[]")},
                                                                 {38, QLatin1String("ASDFGHJKL;'`")},
                                                                 {52, QLatin1String("ZXCVBNM,./")}}};
    for (const auto& [first, keys] : rows) {
        if (!isLatinLetter && key < Qt::Key_Escape && scanCode >= first && scanCode < first + keys.size())
            return Control::key(keys[scanCode - first].toLatin1());
    }
    return key == 0 || key == Qt::Key_unknown ? Control() : Control::key(key);
}

} // namespace skerry
