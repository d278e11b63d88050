#include "runtime/scene/FieldsYaml.h"

#include "runtime/core/Text.h"

#include <charconv>

namespace skerry {

namespace {

template <typename Number>
std::optional<Number> numberIn(const YamlNode& node)
{
    const QByteArray text = node.text.trimmed().toUtf8();
    Number number{};
    const auto [end, fault] = std::from_chars(text.begin() + (text.startsWith('+') ? 1 : 0), text.end(), number);
    if (node.kind != YamlNode::Kind::Scalar || fault != std::errc() || end != text.end())
        return std::nullopt;
    return number;
}

template <glm::length_t Size>
std::optional<Value> vectorIn(const YamlNode& node)
{
    if (node.kind != YamlNode::Kind::List || node.children.size() != Size)
        return std::nullopt;
    glm::vec<Size, float> vector{};
    for (glm::length_t i = 0; i < Size; ++i) {
        const auto number = numberIn<float>(node.children[i]);
        if (!number)
            return std::nullopt;
        vector[i] = *number;
    }
    return vector;
}

std::optional<Value> flagIn(const YamlNode& node)
{
    const QStringList words{"false", "true", "no", "yes", "off", "on"};
    const qsizetype index = words.indexOf(node.text.toLower());
    return index < 0 ? std::nullopt : std::optional<Value>(index % 2 == 1);
}

std::optional<Value> wholeNumberIn(const YamlNode& node)
{
    const auto number = numberIn<double>(node);
    if (!number || *number != std::trunc(*number) || std::abs(*number) > std::numeric_limits<int>::max())
        return std::nullopt;
    return static_cast<int>(*number);
}

/// The value, if the node has the right form, and the words for that form.
std::pair<std::optional<Value>, QString> interpret(const YamlNode& node, PropertyKind kind)
{
    switch (kind) {
    case PropertyKind::Flag:
        return {flagIn(node), Text::tr("true or false")};
    case PropertyKind::Integer:
        return {wholeNumberIn(node), Text::tr("a whole number")};
    case PropertyKind::Number:
        return {numberIn<float>(node), Text::tr("a number, such as 1.5")};
    case PropertyKind::Vector2:
        return {vectorIn<2>(node), Text::tr("two numbers, such as [4, 2.5]")};
    case PropertyKind::Vector3:
    case PropertyKind::Color:
        return {vectorIn<3>(node), Text::tr("three numbers, such as [1, 0.5, 0]")};
    case PropertyKind::List:
        return {node.kind == YamlNode::Kind::List ? std::optional<Value>(Rows()) : std::nullopt, Text::tr("a list")};
    default:
        break;
    }
    if (node.kind != YamlNode::Kind::Scalar)
        return {std::nullopt, Text::tr("text")};
    return {kind == PropertyKind::Asset ? QString(node.text).replace('\\', '/') : node.text, {}};
}

QStringList itemTexts(const Rows& rows, const ComponentType& rowType)
{
    QStringList items;
    for (const Row& row : rows)
        items.append(flowText({{}, {}, toYamlEntries(row.fields, rowType)}));
    return items;
}

} // namespace

Status FieldReader::checkFormat(const YamlNode& root) const
{
    const YamlNode* format = root.find("format");
    if (!format)
        return {};
    const auto version = numberIn<double>(*format);
    if (version > currentFormat)
        return errorAt(*format, Text::tr("This file has format %1 and needs a newer Skerry.").arg(format->text));
    if (version != currentFormat)
        return errorAt(*format, Text::tr("'format' must be %1.").arg(currentFormat));
    return {};
}

Status FieldReader::expectMap(const YamlNode& node) const
{
    if (node.kind == YamlNode::Kind::Map || node.kind == YamlNode::Kind::Null)
        return {};
    return errorAt(node, Text::tr("'%1' must hold 'key: value' pairs, or {} for none.").arg(node.key));
}

Result<Fields> FieldReader::readAll(const YamlNode& map, const ComponentType& type, const EntityId& owner)
{
    SKERRY_CHECK(expectMap(map));
    Fields fields;
    for (const YamlNode& entry : map.children)
        SKERRY_CHECK(read(entry, type, fields, owner));
    return fields;
}

Status FieldReader::read(const YamlNode& entry, const ComponentType& type, Fields& fields, const EntityId& owner,
                         const QStringList& otherKeys)
{
    const Property* property = type.find(entry.key);
    if (!property) {
        // In brackets, "1,5" splits into the value 1 and a key 5.
        if (entry.kind == YamlNode::Kind::Null && numberIn<double>({.kind = YamlNode::Kind::Scalar, .text = entry.key}))
            return errorAt(entry, Text::tr("Write decimals with a point, not a comma."));
        const QString hint = suggestion(entry.key, type.propertyNames() + otherKeys);
        m_warnings.push_back(
            {Severity::Warning, owner,
             errorAt(entry, Text::tr("'%1' is not known, so it is kept but has no effect. %2").arg(entry.key, hint)),
             unknownKeyCode, entry.key});
        fields.insert(entry.key, UnknownValue(entry.toFlowText()));
    } else if (entry.kind != YamlNode::Kind::Null) {
        SKERRY_TRY(value, readValue(entry, *property, owner));
        fields.insert(property->name, value);
    }
    return {};
}

Result<Value> FieldReader::readValue(const YamlNode& node, const Property& property, const EntityId& owner)
{
    auto [value, form] = interpret(node, property.kind);
    if (value && property.rowType) {
        for (const YamlNode& item : node.children) {
            if (item.kind != YamlNode::Kind::Map)
                return errorAt(item, Text::tr("Each item of '%1' must hold 'key: value' pairs.").arg(property.name));
            SKERRY_TRY(fields, readAll(item, *property.rowType, owner));
            std::get<Rows>(*value).push_back({fields});
        }
    }
    if (!value)
        return errorAt(node,
                       Text::tr("'%1' must be %2, but is %3.").arg(property.name, form, node.toFlowText().left(80)));
    if (const auto objection = property.objection(*value))
        return errorAt(node, *objection);
    return *value;
}

std::vector<YamlEntry> toYamlEntries(const Fields& fields, const ComponentType& type)
{
    std::vector<YamlEntry> entries;
    for (const Property& property : type.properties) {
        const auto field = fields.find(property.name);
        if (field == fields.end())
            continue;
        entries.push_back({property.name, valueText(*field, property.rowType)});
        if (property.rowType)
            entries.back().items = itemTexts(std::get<Rows>(*field), *property.rowType);
    }
    for (const auto& [name, value] : fields.asKeyValueRange()) {
        if (std::holds_alternative<UnknownValue>(value))
            entries.push_back({name, valueText(value)});
    }
    return entries;
}

QByteArray writeFields(const Fields& fields, const ComponentType& type)
{
    return flowText({{}, {}, toYamlEntries(fields, type)}).toUtf8();
}

Result<Fields> parseFields(const QByteArray& text, const ComponentType& type)
{
    SKERRY_TRY(root, parseYaml(text, {}));
    return FieldReader({}).readAll(root, type);
}

QString valueText(const Value& value, const ComponentType* rowType)
{
    struct Writer {
        const ComponentType* rowType;

        QString operator()(const Rows& rows) const { return '[' + itemTexts(rows, *rowType).join(", ") + ']'; }
        QString operator()(bool flag) const { return flag ? "true" : "false"; }
        QString operator()(int number) const { return QString::number(number); }
        QString operator()(float number) const { return numberText(number); }
        QString operator()(glm::vec2 v) const { return QString("[%1, %2]").arg(numberText(v.x), numberText(v.y)); }
        QString operator()(glm::vec3 v) const
        {
            return QString("[%1, %2, %3]").arg(numberText(v.x), numberText(v.y), numberText(v.z));
        }
        QString operator()(const QString& text) const { return yamlText(text); }
        QString operator()(const UnknownValue& unknown) const { return unknown.text(); }
    };
    return std::visit(Writer{rowType}, value);
}

} // namespace skerry
