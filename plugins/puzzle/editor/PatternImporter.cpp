#include "plugins/puzzle/editor/PatternImporter.h"

#include "editor/pipeline/ImportNotes.h"
#include "editor/pipeline/TextureImporter.h"
#include "plugins/puzzle/editor/Obstacle.h"
#include "plugins/puzzle/editor/PatternPainting.h"
#include "plugins/puzzle/runtime/Board.h"

namespace skerry::puzzle {

namespace {

Result<ImportedAsset> importPattern(const ImportRequest& request)
{
    ImportedAsset imported{{inputOf(request.path)}, {}, {}};
    ImportNotes notes(request.project, imported);
    SKERRY_TRY(file, PatternFile::load(request.path));
    for (const Error& warning : file.warnings())
        notes.warn(warning);

    PatternAsset::Data data{file.pattern()};
    Effort effort(2000 * Effort::millisecond, &request.progress);
    data.solution = solve(data.pattern.layers, data.pattern.supply.byShape(), effort);
    if (data.solution.verdict == Verdict::Unsolvable) {
        const Error obstacle = findObstacle(data.pattern, effort).errorIn(file);
        data.obstacle = request.project ? request.project->shortened(obstacle) : obstacle;
    }
    SKERRY_CHECK(request.progress.check());

    if (const AssetPath& picture = data.pattern.picture; request.project && !picture.isEmpty()) {
        const QString path = request.project->sourcePath(picture);
        imported.uses.push_back({picture.text(), contentOf(path)});
        if (auto texture = readTexture(path))
            data.picture = *std::move(texture);
        else
            notes.warn(file.errorAtKey(
                "picture",
                Text::tr("'%1' is missing or unreadable, so the cells are shown instead.").arg(picture.text())));
    }
    imported.data = toBytes(data);
    return imported;
}

QJsonObject describePattern(const ImportedAsset& imported)
{
    const auto data = fromBytes<PatternAsset::Data>(imported.data).value();
    const Verdict verdict = data.solution.verdict;
    return {{"cells", QJsonArray{data.pattern.size.x, data.pattern.size.y}},
            {"solvable", verdict == Verdict::Unknown ? QJsonValue() : QJsonValue(verdict == Verdict::Solvable)}};
}

Result<QByteArray> followPicture(const QByteArray& text, const AssetPath& from, const AssetPath& to)
{
    SKERRY_TRY(file, PatternFile::parse(text, {}));
    Pattern pattern = file.pattern();
    if (QDir::cleanPath(pattern.picture.text()) == from.text())
        pattern.picture = to;
    return file.textWith(pattern);
}

} // namespace

Importer patternImporter()
{
    Importer importer{Text::tr("Patterns"), {PatternFile::suffix}, importPattern, describePattern};
    importer.place = [](const AssetPath& path, const Asset&) { return entityWith<Board>({{"pattern", path.text()}}); };
    importer.picture = [](const ImportedAsset& imported, int side) {
        return imageOf(fromBytes<PatternAsset::Data>(imported.data).value().pattern, side);
    };
    importer.followRename = followPicture;
    importer.folder = PatternFile::folder;
    importer.dock = patternDock;
    return importer;
}

} // namespace skerry::puzzle
