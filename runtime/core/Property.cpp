#include "runtime/core/Property.h"

#include "runtime/core/Text.h"

#include <QDir>

#include <algorithm>

namespace skerry {

namespace {

std::vector<float> numbersIn(const Value& value)
{
    if (const auto* integer = std::get_if<int>(&value))
        return {static_cast<float>(*integer)};
    if (const auto* number = std::get_if<float>(&value))
        return {*number};
    if (const auto* pair = std::get_if<glm::vec2>(&value))
        return {pair->x, pair->y};
    if (const auto* triple = std::get_if<glm::vec3>(&value))
        return {triple->x, triple->y, triple->z};
    return {};
}

bool leavesProject(const QString& path)
{
    return QDir::isAbsolutePath(path) || path.mid(1, 2) == ":/" || path.split('/').contains("..");
}

} // namespace

std::optional<QString> Property::objection(const Value& value) const
{
    for (const float number : numbersIn(value)) {
        // Written so that NaN fails too.
        if (const bool isInRange = number >= range.min && number <= range.max; !isInRange) {
            return Text::tr("'%1' must lie between %2 and %3, but is %4.")
                .arg(name, numberText(range.min), numberText(range.max), numberText(number));
        }
    }
    const auto* text = std::get_if<QString>(&value);
    if (text && kind == PropertyKind::Choice && !choices.contains(*text))
        return Text::tr("'%1' cannot be '%2'. %3").arg(name, *text, suggestion(*text, choices));
    if (text && kind == PropertyKind::Asset && leavesProject(*text))
        return Text::tr("'%1' must be a path inside the project, but is '%2'. Import the file first.").arg(name, *text);
    return std::nullopt;
}

const Property* ComponentType::find(const QString& property) const
{
    const auto found = std::ranges::find(properties, property, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

QStringList ComponentType::propertyNames() const
{
    QStringList names;
    for (const Property& property : properties)
        names.append(property.name);
    return names;
}

QString labelOf(const QString& name)
{
    return name.left(1).toUpper() + name.mid(1).replace('_', ' ');
}

} // namespace skerry
