#include "editor/document/AssetEdits.h"

#include "editor/pipeline/AssetListing.h"
#include "editor/pipeline/AssetSettings.h"

namespace skerry {

namespace {

AssetReference numberedAsset(const QString& kind, const QString& name, int number)
{
    const QString numbered = number > 1 ? name + ' ' + QString::number(number) : name;
    return {kind, AssetPath("assets/" + numbered + '.' + kind + ".yaml")};
}

} // namespace

/// Any change is held as a renaming; for a plain edit both its paths are empty.
class AssetEdits::Command : public QUndoCommand {
public:
    Command(AssetEdits& edits, const QString& text, RenamePlan change, bool continues)
        : QUndoCommand(text), m_edits(edits), m_change(std::move(change)), m_continues(continues)
    {}

    void undo() override { run({m_change.to, m_change.from, reversed(m_change.steps)}); }

    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            run(m_change);
    }

    int id() const override { return 'A'; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Command&>(*other);
        if (!next.m_continues || next.text() != text())
            return false;
        auto& mine = std::get<FileEdit>(m_change.steps.front());
        const auto& theirs = std::get<FileEdit>(next.m_change.steps.front());
        if (mine.path != theirs.path || mine.after != theirs.before)
            return false;
        mine.after = theirs.after;
        return true;
    }

private:
    void run(const RenamePlan& change)
    {
        if (const Status applied = m_edits.apply(change); !applied) {
            setObsolete(true);
            Q_EMIT m_edits.failed(applied.error());
        }
    }

    AssetEdits& m_edits;
    RenamePlan m_change;
    bool m_continues;
    bool m_isNew = true; ///< It is applied before it is pushed, so that a failure leaves the history alone.
};

Status AssetEdits::set(const AssetReference& asset, const QString& property, const std::optional<Value>& value,
                       bool continues)
{
    const auto place = settingsPlaceOf(asset, *m_bench.assets());
    const Property* known = place ? place->type->find(property) : nullptr;
    if (!known || isInStarterKit(asset.path))
        return Error{Text::tr("'%1' cannot be set for this asset.").arg(property), asset.path.text()};
    if (const auto objection = value ? known->objection(*value) : std::nullopt)
        return Error{*objection, place->path};
    SKERRY_TRY(file, place->load());
    Fields fields = file.fields();
    setField(fields, property, value);
    if (fields == file.fields())
        return {};
    return commit(Text::tr("Set %1 of %2").arg(labelOf(property), assetName(asset.path)),
                  {{}, {}, {FileEdit{place->path, file.bytes(), file.textWith(fields)}}}, continues);
}

Result<AssetPath> AssetEdits::create(const QString& kind, const QString& name, const Fields& fields)
{
    int number = 1;
    while (QFileInfo::exists(m_bench.project().sourcePath(numberedAsset(kind, name, number).path)))
        ++number;
    const AssetReference asset = numberedAsset(kind, name, number);
    const SettingsPlace place = settingsPlaceOf(asset, *m_bench.assets()).value();
    SKERRY_TRY(file, place.load());
    SKERRY_CHECK(commit(Text::tr("Create %1").arg(assetName(asset.path)),
                        {{}, {}, {FileEdit{place.path, std::nullopt, file.textWith(fields)}}}));
    return asset.path;
}

Result<AssetPath> AssetEdits::materialFor(const AssetPath& texture)
{
    for (int number = 1;; ++number) {
        const AssetReference material = numberedAsset(MaterialAsset::kind, assetName(texture), number);
        const auto file = settingsPlaceOf(material, *m_bench.assets()).value().load();
        if (file && !file->bytes())
            return create(MaterialAsset::kind, assetName(texture), {{"texture", texture.text()}});
        if (file && file->fields().value("texture") == Value(texture.text()))
            return material.path;
    }
}

Status AssetEdits::rename(const RenamePlan& plan)
{
    return commit(Text::tr("Rename %1 to %2").arg(assetName(plan.from), assetName(plan.to)), plan);
}

Status AssetEdits::apply(const RenamePlan& change)
{
    SKERRY_CHECK(takeSteps(change.steps));
    if (const Status mended = change.from.isEmpty() ? Status() : m_bench.replaceAssetPath(change.from, change.to);
        !mended) {
        SKERRY_CHECK(takeSteps(reversed(change.steps)));
        return mended.error();
    }
    m_bench.prepare(Reload::IfChanged);
    Q_EMIT filesChanged();
    return {};
}

Status AssetEdits::commit(const QString& text, const RenamePlan& change, bool continues)
{
    SKERRY_CHECK(apply(change));
    // The change is on disk already, so a level that needed no saving still needs none.
    QUndoStack& history = m_bench.document().history();
    const bool wasClean = history.isClean();
    if (wasClean)
        history.resetClean();
    history.push(new Command(*this, text, change, continues));
    if (wasClean)
        history.setClean();
    return {};
}

} // namespace skerry
