#include "editor/document/PrefabFiles.h"

#include <QFileInfo>

namespace skerry {

PrefabFiles::PrefabFiles(QString projectFolder, ComponentCatalog catalog, Prefabs onDisk)
    : m_folder(std::move(projectFolder)), m_catalog(std::move(catalog)), m_onDisk(std::move(onDisk))
{}

bool PrefabFiles::isChangedOnDisk() const
{
    return std::ranges::any_of(m_onDisk.keys(), [this](const AssetPath& source) {
        const auto text = LevelText::load(pathOf(source), m_catalog);
        return text ? text->stored().entities != m_onDisk[source] : QFileInfo::exists(pathOf(source));
    });
}

Status PrefabFiles::save(const Prefabs& wanted, const std::function<Status(const FileChanges&)>& write)
{
    FileChanges changes;
    Prefabs written = m_onDisk;
    for (const AssetPath& source : wanted.keys() + m_originals.keys()) {
        if (wanted.contains(source) && wanted[source] == m_onDisk.value(source))
            continue;
        if (!m_originals.contains(source)) {
            const auto text = LevelText::load(pathOf(source), m_catalog);
            m_originals.insert(source, text ? std::optional(*text) : std::nullopt);
        }
        const std::optional<LevelText> original = m_originals[source];
        Level content = original ? original->stored() : Level();
        content.entities = wanted.value(source, content.entities);
        written.insert(source, content.entities);
        if (original) {
            SKERRY_TRY(text, original->edited(content));
            changes.insert(source.text(), text.bytes());
        } else if (wanted.contains(source)) {
            changes.insert(source.text(), LevelText::write(content, m_catalog));
        } else if (written.remove(source); m_onDisk.contains(source)) {
            changes.insert(source.text(), std::nullopt);
        }
    }
    SKERRY_CHECK(write(changes));
    m_onDisk = written;
    return {};
}

void PrefabFiles::rewrite(const std::function<void(Entity&)>& change)
{
    for (Entities& entities : m_onDisk)
        std::ranges::for_each(entities, change);
    for (std::optional<LevelText>& original : m_originals) {
        Level content = original ? original->stored() : Level();
        std::ranges::for_each(content.entities, change);
        if (const auto text = original ? original->edited(content) : Error{})
            original = *text;
    }
}

} // namespace skerry
