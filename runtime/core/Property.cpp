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

bool Row::operator==(const Row& other) const
{
    return fields == other.fields;
}

std::optional<QString> Property::objection(const Value& value) const
{
    if (const auto* rows = std::get_if<Rows>(&value)) {
        if (const auto count = static_cast<float>(rows->size()); count < range.min || count > range.max)
            return Text::tr("'%1' must have %2 to %3 items.").arg(name, numberText(range.min), numberText(range.max));
        for (const Row& row : *rows) {
            for (const Property& column : rowType->properties) {
                if (auto found =
                        row.fields.contains(column.name) ? column.objection(row.fields[column.name]) : std::nullopt)
                    return found;
            }
        }
    }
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

void ComponentType::visitTexts(Fields& fields, PropertyKind kind,
                               const std::function<void(const Property&, QString&)>& visit) const
{
    for (const Property& property : properties) {
        if ((property.kind != kind && !property.rowType) || !fields.contains(property.name))
            continue;
        Value& value = fields[property.name];
        if (!property.rowType) {
            visit(property, std::get<QString>(value));
            continue;
        }
        for (Row& row : std::get<Rows>(value))
            property.rowType->visitTexts(row.fields, kind, visit);
    }
}

void setField(Fields& fields, const QString& property, const std::optional<Value>& value)
{
    if (value)
        fields.insert(property, *value);
    else
        fields.remove(property);
}

QString labelOf(const QString& name)
{
    return name.left(1).toUpper() + name.mid(1).replace('_', ' ');
}

} // namespace skerry
