#include "plugins/puzzle/editor/PatternFiles.h"

#include "editor/document/AssetEdits.h"
#include "editor/document/Workbench.h"
#include "editor/pipeline/AssetListing.h"
#include "editor/ui/AssetList.h"
#include "editor/ui/Dialogs.h"
#include "runtime/core/Files.h"

#include <QApplication>

namespace skerry::puzzle {

PatternFiles::PatternFiles(Workbench& bench) : m_bench(bench), m_edits(new AssetEdits(bench))
{
    m_edits->setParent(&bench);
    QObject::connect(m_edits, &AssetEdits::filesChanged, &AssetList::of(bench), &AssetList::refresh);
    QObject::connect(m_edits, &AssetEdits::failed, m_edits, [](const Error& error) {
        showError(QApplication::activeWindow(), Text::tr("Not Changed"), error);
    });
}

Result<PatternFile> PatternFiles::load(const AssetPath& path) const
{
    return PatternFile::load(m_bench.project().sourcePath(path));
}

Result<AssetPath> PatternFiles::create(const QString& name, const QByteArray& text) const
{
    const auto numbered = [&](int number) {
        return AssetPath(QString("%1/%2.%3")
                             .arg(PatternFile::folder, number > 1 ? name + ' ' + QString::number(number) : name,
                                  PatternFile::suffix));
    };
    int number = 1;
    while (QFileInfo::exists(m_bench.project().sourcePath(numbered(number))))
        ++number;
    AssetPath path = numbered(number);
    SKERRY_CHECK(m_edits->commit(Text::tr("Create pattern %1").arg(assetName(path)),
                                 {{}, {}, {FileEdit{m_bench.project().sourcePath(path), std::nullopt, text}}}));
    return path;
}

Result<AssetPath> PatternFiles::duplicate(const AssetPath& path) const
{
    SKERRY_TRY(text, readFile(m_bench.project().sourcePath(path), megabyte));
    return create(assetName(path), text);
}

Status PatternFiles::remove(const AssetPath& path) const
{
    const QString file = m_bench.project().sourcePath(path);
    SKERRY_TRY(text, readFile(file, megabyte));
    return m_edits->commit(Text::tr("Delete pattern %1").arg(assetName(path)),
                           {{}, {}, {FileEdit{file, text, std::nullopt}}});
}

Status PatternFiles::change(const AssetPath& path, const PatternFile& file, const Pattern& pattern, const QString& step,
                            bool continues) const
{
    if (pattern == file.pattern())
        return {};
    return m_edits->commit(
        step.arg(assetName(path)),
        {{}, {}, {FileEdit{m_bench.project().sourcePath(path), file.bytes(), file.textWith(pattern)}}}, continues);
}

} // namespace skerry::puzzle
