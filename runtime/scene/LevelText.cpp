#include "runtime/scene/LevelText.h"

#include "runtime/core/Files.h"
#include "runtime/scene/FieldsYaml.h"

namespace skerry {

namespace {

Result<Entity> readEntity(const YamlNode& node, const ComponentCatalog& catalog, FieldReader& reader)
{
    const EntityId id(node.key);
    if (id.isEmpty())
        return reader.errorAt(node, Text::tr("An entity's id cannot be empty."));
    SKERRY_CHECK(reader.expectMap(node));
    Entity entity;
    for (const YamlNode& entry : node.children) {
        if (const ComponentType* type = catalog.value(entry.key)) {
            SKERRY_TRY(fields, reader.readAll(entry, *type, id));
            entity.components.insert(type->name, fields);
        } else {
            const bool isKnown = typeOf<Placement>().find(entry.key);
            SKERRY_CHECK(reader.read(entry, typeOf<Placement>(), entity.placement, id,
                                     isKnown ? QStringList() : catalog.keys()));
        }
    }
    return entity;
}

YamlEntry toYaml(const Level& level, const ComponentCatalog& catalog)
{
    YamlEntry entities{.key = "entities", .isBlock = true};
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        YamlEntry entry{id.text(), {}, toYamlEntries(entity.placement, typeOf<Placement>()), true};
        for (const auto& [name, fields] : entity.components.asKeyValueRange()) {
            YamlEntry& component =
                entry.children.emplace_back(YamlEntry{name, {}, toYamlEntries(fields, *catalog.value(name))});
            component.isBlock =
                std::ranges::any_of(component.children, [](const YamlEntry& child) { return !child.items.isEmpty(); });
        }
        entities.children.push_back(std::move(entry));
    }
    YamlEntry root{{}, {}, toYamlEntries(level.unknown, {}), true};
    root.children.insert(root.children.begin(), {"format", QString::number(currentFormat)});
    root.children.push_back(std::move(entities));
    return root;
}

} // namespace

Result<LevelText> LevelText::load(const QString& path, const ComponentCatalog& catalog)
{
    SKERRY_TRY(bytes, readFile(path, largestYamlFile));
    return parse(bytes, path, catalog);
}

Result<LevelText> LevelText::parse(const QByteArray& bytes, const QString& path, const ComponentCatalog& catalog)
{
    SKERRY_TRY(root, parseYaml(bytes, path));
    LevelText file;
    file.m_path = path;
    file.m_catalog = catalog;
    file.m_source = std::make_shared<const YamlSource>(YamlSource{bytes, std::move(root)});

    FieldReader reader(path);
    SKERRY_CHECK(reader.checkFormat(file.m_source->root));
    for (const YamlNode& section : file.m_source->root.children) {
        if (section.key == "entities") {
            SKERRY_CHECK(reader.expectMap(section));
            for (const YamlNode& node : section.children) {
                SKERRY_TRY(entity, readEntity(node, catalog, reader));
                file.m_stored.entities.insert(EntityId(node.key), entity);
                file.m_entityNodes.insert(EntityId(node.key), &node);
            }
        } else if (section.key != "format") {
            SKERRY_CHECK(reader.read(section, {}, file.m_stored.unknown, {}, {"format", "entities"}));
        }
    }

    file.m_warnings = reader.warnings();
    return file;
}

QByteArray LevelText::write(const Level& stored, const ComponentCatalog& catalog)
{
    return writeYaml(toYaml(stored, catalog));
}

Result<LevelText> LevelText::edited(const Level& after) const
{
    if (after == m_stored)
        return *this;
    const YamlEntry content = toYaml(after, m_catalog);
    if (auto patched = verified(patchYaml(*m_source, toYaml(m_stored, m_catalog), content), after))
        return patched;
    // Lines cannot be changed alone where others depend on them, as aliases do on their anchor.
    return verified(reformatYaml(*m_source, content), after);
}

Result<LevelText> LevelText::reformatted() const
{
    return verified(reformatYaml(*m_source, toYaml(m_stored, m_catalog)), m_stored);
}

Result<LevelText> LevelText::verified(const QByteArray& bytes, const Level& expected) const
{
    SKERRY_TRY(file, parse(bytes, m_path, m_catalog));
    if (file.m_stored != expected)
        return Error{Text::tr("The level would not read back as it is, so it was not written."), m_path};
    return file;
}

Error LevelText::errorAt(const QString& message, const EntityId& id, const QString& component,
                         const QString& property) const
{
    const YamlNode* node = m_entityNodes.value(id);
    for (const QString& key : {component, property}) {
        if (const YamlNode* child = node ? node->find(key) : nullptr)
            node = child;
    }
    return {message, m_path, node ? node->line : 0};
}

} // namespace skerry
