#pragma once

#include "runtime/core/Property.h"

namespace skerry {

template <typename T>
class PropertyTable;
template <typename T>
const PropertyTable<T>& tableOf();
template <typename T>
const ComponentType& typeOf();

/// Ties the members of a plain struct to the names that users see. The struct's initialisers are the defaults.
///
///     struct Lamp {
///         float reach = 5;
///         static PropertyTable<Lamp> table()
///         {
///             return PropertyTable<Lamp>("lamp", "A light.").number("reach", &Lamp::reach, {0, 50, "m"}, "How far.");
///         }
///     };
template <typename T>
class PropertyTable {
public:
    PropertyTable(const QString& name, const QString& tooltip) : m_type{name, tooltip} {}

    PropertyTable& flag(const QString& name, bool T::* member, const QString& tooltip)
    {
        return add({name, PropertyKind::Flag, tooltip}, member);
    }

    PropertyTable& integer(const QString& name, int T::* member, const Range& range, const QString& tooltip)
    {
        return add({name, PropertyKind::Integer, tooltip, range}, member);
    }

    PropertyTable& number(const QString& name, float T::* member, const Range& range, const QString& tooltip)
    {
        return add({name, PropertyKind::Number, tooltip, range}, member);
    }

    PropertyTable& vector2(const QString& name, glm::vec2 T::* member, const Range& range, const QString& tooltip)
    {
        return add({name, PropertyKind::Vector2, tooltip, range}, member);
    }

    PropertyTable& vector3(const QString& name, glm::vec3 T::* member, const Range& range, const QString& tooltip)
    {
        return add({name, PropertyKind::Vector3, tooltip, range}, member);
    }

    /// Linear red, green and blue.
    PropertyTable& color(const QString& name, glm::vec3 T::* member, const QString& tooltip)
    {
        return add({name, PropertyKind::Color, tooltip, {0, 100}}, member);
    }

    PropertyTable& text(const QString& name, QString T::* member, const QString& tooltip)
    {
        return add({name, PropertyKind::Text, tooltip}, member);
    }

    PropertyTable& asset(const QString& name, AssetPath T::* member, const QString& kind, const QString& tooltip)
    {
        return addName({name, PropertyKind::Asset, tooltip, {}, {}, kind}, member);
    }

    PropertyTable& entity(const QString& name, EntityId T::* member, const QString& tooltip)
    {
        return addName({name, PropertyKind::Entity, tooltip}, member);
    }

    /// `choices` names the enumerators, in order.
    template <typename Enum, typename Owner>
    PropertyTable& choice(const QString& name, Enum Owner::* member, const QStringList& choices, const QString& tooltip)
    {
        return bind(
            {name, PropertyKind::Choice, tooltip, {}, choices},
            [=](const T& object) -> Value { return choices.at(static_cast<int>(object.*member)); },
            [=](T& object, const Value& value) {
                object.*member = static_cast<Enum>(choices.indexOf(std::get<QString>(value)));
            });
    }

    /// `Item` has a table of its own.
    template <typename Item>
    PropertyTable& list(const QString& name, std::vector<Item> T::* member, int mostItems, const QString& tooltip)
    {
        const auto get = [=](const T& object) -> Value {
            Rows rows;
            for (const Item& item : object.*member)
                rows.push_back({tableOf<Item>().write(item)});
            return rows;
        };
        const auto set = [=](T& object, const Value& value) {
            (object.*member).clear();
            for (const Row& row : std::get<Rows>(value))
                (object.*member).push_back(tableOf<Item>().read(row.fields));
        };
        return bind({name, PropertyKind::List, tooltip, {0, static_cast<float>(mostItems)}, {}, {}, &typeOf<Item>()},
                    get, set);
    }

    /// Puts the properties that follow under a heading.
    PropertyTable& group(const QString& heading)
    {
        m_group = heading;
        return *this;
    }

    /// For defaults that follow from another property, such as a boss's health from its role.
    PropertyTable& presets(void (*applyPreset)(T&))
    {
        m_applyPreset = applyPreset;
        return *this;
    }

    T read(const Fields& fields) const
    {
        T object;
        assign(object, fields);
        if (m_applyPreset) {
            m_applyPreset(object);
            assign(object, fields);
        }
        return object;
    }

    /// Every property, whether it has its default or not.
    Fields write(const T& object) const
    {
        Fields fields;
        for (size_t i = 0; i < m_accessors.size(); ++i)
            fields.insert(m_type.properties[i].name, m_accessors[i].first(object));
        return fields;
    }

    ComponentType type() const
    {
        ComponentType described = m_type;
        described.complete = [table = *this](const Fields& fields) { return table.write(table.read(fields)); };
        return described;
    }

    const QString& name() const { return m_type.name; }

private:
    using Getter = std::function<Value(const T&)>;
    using Setter = std::function<void(T&, const Value&)>;

    PropertyTable& bind(Property property, Getter getter, Setter setter)
    {
        property.group = m_group;
        m_type.properties.push_back(std::move(property));
        m_accessors.emplace_back(std::move(getter), std::move(setter));
        return *this;
    }

    template <typename Member>
    PropertyTable& add(Property property, Member T::* member)
    {
        return bind(
            std::move(property), [=](const T& object) -> Value { return object.*member; },
            [=](T& object, const Value& value) { object.*member = std::get<Member>(value); });
    }

    template <typename Member>
    PropertyTable& addName(Property property, Member T::* member)
    {
        return bind(
            std::move(property), [=](const T& object) -> Value { return (object.*member).text(); },
            [=](T& object, const Value& value) { object.*member = Member(std::get<QString>(value)); });
    }

    void assign(T& object, const Fields& fields) const
    {
        for (size_t i = 0; i < m_accessors.size(); ++i) {
            if (const auto field = fields.find(m_type.properties[i].name); field != fields.end())
                m_accessors[i].second(object, *field);
        }
    }

    ComponentType m_type;
    QString m_group;
    std::vector<std::pair<Getter, Setter>> m_accessors;
    void (*m_applyPreset)(T&) = nullptr;
};

template <typename T>
const PropertyTable<T>& tableOf()
{
    static const PropertyTable<T> table = T::table();
    return table;
}

template <typename T>
const ComponentType& typeOf()
{
    static const ComponentType type = tableOf<T>().type();
    return type;
}

} // namespace skerry
