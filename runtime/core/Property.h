#pragma once

#include "runtime/core/Name.h"

#include <QMap>
#include <QStringList>

#include <glm/glm.hpp>

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace skerry {

/// The YAML of a key that this build does not know, kept so that saving loses nothing.
using UnknownValue = Name<struct UnknownValueTag>;

struct Row;
struct ComponentType;

/// The value of a list property.
using Rows = std::vector<Row>;

/// Choices, asset paths and entity ids are text.
using Value = std::variant<bool, int, float, glm::vec2, glm::vec3, QString, Rows, UnknownValue>;

/// The properties that an author has set, by name. The others have their defaults.
using Fields = QMap<QString, Value>;

struct Row {
    Fields fields;

    bool operator==(const Row& other) const;
};

enum class PropertyKind : uint8_t { Flag, Integer, Number, Vector2, Vector3, Color, Text, Choice, Asset, Entity, List };

struct Range {
    float min = 0;
    float max = 0;
    QString unit{};
};

struct Property {
    QString name;
    PropertyKind kind = PropertyKind::Text;
    QString tooltip;
    Range range{};
    QStringList choices{};
    QString assetKind{};
    const ComponentType* rowType = nullptr; ///< Of a list, whose range bounds its length.
    QString group{};                        ///< The heading that forms fold it under, if any.

    /// Why a value of the right type is not allowed, if it is not.
    std::optional<QString> objection(const Value& value) const;
};

/// All that is known about one kind of component. Files, the inspector, undo, validation, asset references and the
/// reference page work from this alone. Make one with PropertyTable.
struct ComponentType {
    QString name;
    QString tooltip;
    std::vector<Property> properties{};

    /// The value of every property: the given ones, and defaults for the rest.
    std::function<Fields(const Fields&)> complete{};

    const Property* find(const QString& property) const;
    QStringList propertyNames() const;

    /// Visits each set value of one kind, those in lists included. `visit` may change the text.
    void visitTexts(Fields& fields, PropertyKind kind,
                    const std::function<void(const Property&, QString&)>& visit) const;
};

/// No value resets the property to its default.
void setField(Fields& fields, const QString& property, const std::optional<Value>& value);

/// "max_alive" as "Max alive".
QString labelOf(const QString& name);

} // namespace skerry
