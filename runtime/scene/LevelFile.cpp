#include "runtime/scene/LevelFile.h"

#include "runtime/core/Files.h"
#include "runtime/scene/FieldsYaml.h"
#include "runtime/scene/TileFiles.h"

#include <QFileInfo>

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
        for (const auto& [name, fields] : entity.components.asKeyValueRange())
            entry.children.push_back({name, {}, toYamlEntries(fields, *catalog.value(name))});
        entities.children.push_back(std::move(entry));
    }
    YamlEntry root{{}, {}, toYamlEntries(level.unknown, {}), true};
    root.children.insert(root.children.begin(), {"format", QString::number(currentFormat)});
    root.children.push_back(std::move(entities));
    return root;
}

} // namespace

Result<LevelFile> LevelFile::load(const QString& path, const ComponentCatalog& catalog)
{
    SKERRY_CHECK(finishInterruptedWrite(QFileInfo(path).path()));
    SKERRY_TRY(bytes, readFile(path, largestYamlFile));
    SKERRY_TRY(file, parse(bytes, path, catalog));
    SKERRY_CHECK(readTiles(path, file.m_level));
    return file;
}

Status LevelFile::save(const Level& onDisk) const
{
    FileChanges changes = tileChanges(m_path, onDisk, m_level);
    changes.insert(QFileInfo(m_path).fileName(), bytes());
    return writeFilesTogether(QFileInfo(m_path).path(), changes);
}

Result<LevelFile> LevelFile::parse(const QByteArray& bytes, const QString& path, const ComponentCatalog& catalog)
{
    SKERRY_TRY(root, parseYaml(bytes, path));
    LevelFile file;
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
                file.m_level.entities.insert(EntityId(node.key), entity);
                file.m_entityNodes.insert(EntityId(node.key), &node);
            }
        } else if (section.key != "format") {
            SKERRY_CHECK(reader.read(section, {}, file.m_level.unknown, {}, {"format", "entities"}));
        }
    }

    for (const auto& [id, entity] : std::as_const(file.m_level.entities).asKeyValueRange()) {
        if (const auto objection = file.m_level.objectionToParent(id, entity.parent()))
            return file.errorAt(*objection, id, {}, "parent");
    }
    file.m_warnings = reader.warnings();
    return file;
}

QByteArray LevelFile::write(const Level& level, const ComponentCatalog& catalog)
{
    return writeYaml(toYaml(level, catalog));
}

Result<LevelFile> LevelFile::edited(const Level& level) const
{
    if (level == m_level)
        return *this;
    const YamlEntry content = toYaml(level, m_catalog);
    if (auto patched = verified(patchYaml(*m_source, toYaml(m_level, m_catalog), content), level))
        return patched;
    // Lines cannot be changed alone where others depend on them, as aliases do on their anchor.
    return verified(reformatYaml(*m_source, content), level);
}

Result<LevelFile> LevelFile::reformatted() const
{
    return verified(reformatYaml(*m_source, toYaml(m_level, m_catalog)), m_level);
}

Result<LevelFile> LevelFile::verified(const QByteArray& bytes, const Level& expected) const
{
    SKERRY_TRY(file, parse(bytes, m_path, m_catalog));
    for (auto [id, entity] : file.m_level.entities.asKeyValueRange())
        entity.tiles = expected.entities.value(id).tiles;
    if (file.m_level != expected)
        return Error{Text::tr("The level would not read back as it is, so it was not written."), m_path};
    return file;
}

Error LevelFile::errorAt(const QString& message, const EntityId& id, const QString& component,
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
