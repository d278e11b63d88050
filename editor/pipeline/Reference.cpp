#include "editor/pipeline/Reference.h"

#include "runtime/scene/FieldsYaml.h"
#include "runtime/scene/Project.h"
#include "runtime/scene/ProjectSettings.h"

namespace skerry {

namespace {

QString allowedValues(const Property& property)
{
    switch (property.kind) {
    case PropertyKind::Flag:
        return "true, false";
    case PropertyKind::Text:
        return "text";
    case PropertyKind::Choice:
        return property.choices.join(", ");
    case PropertyKind::Asset:
        return property.assetKind + " file";
    case PropertyKind::List:
        return QString("up to %1 items").arg(numberText(property.range.max));
    case PropertyKind::Entity:
        return "entity id";
    default:
        return QString("%1 to %2 %3")
            .arg(numberText(property.range.min), numberText(property.range.max), property.range.unit)
            .trimmed();
    }
}

/// The default, followed by any others that a choice brings with it.
QString defaultsOf(const ComponentType& type, const Property& property)
{
    const Value usual = type.complete({})[property.name];
    QString text = '`' + valueText(usual, property.rowType) + '`';
    for (const Property& chooser : type.properties) {
        for (const QString& choice : chooser.choices) {
            const Value preset = type.complete({{chooser.name, choice}})[property.name];
            if (&chooser != &property && preset != usual)
                text += QString("; %1 `%2`").arg(choice, valueText(preset, property.rowType));
        }
    }
    return text;
}

QString section(const QString& title, const ComponentType& type)
{
    QString text = QString("\n## %1\n\n%2\n\n| Property | Default | Values | Meaning |\n|---|---|---|---|\n")
                       .arg(title, type.tooltip);
    for (const Property& property : type.properties)
        text += QString("| `%1` | %2 | %3 | %4 |\n")
                    .arg(property.name, defaultsOf(type, property), allowedValues(property), property.tooltip);
    for (const Property& property : type.properties) {
        if (property.rowType)
            text += section(title + ": an item of `" + property.name + '`', *property.rowType);
    }
    return text;
}

} // namespace

QString componentReference(const RuntimeRegistry& registry)
{
    QString text = "# Components\n\nMade from the property tables by `skerry reference > docs/components.md`.\n";
    text += section("Project", typeOf<ProjectSettings>()) + section("Entity", typeOf<Placement>());
    for (const ComponentType* type : registry.components)
        text += section('`' + type->name + '`', *type);
    for (const AssetKind& kind : registry.assetKinds) {
        if (kind.table)
            text += section("`NAME." + kind.name + ".yaml`", *kind.table);
    }
    return text;
}

} // namespace skerry
