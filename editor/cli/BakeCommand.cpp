#include "editor/cli/Commands.h"
#include "editor/pipeline/GameLevels.h"
#include "runtime/navigation/NavMesh.h"

namespace skerry {

namespace {

Result<Answer> runBake(const CommandLine& line, const EditorRegistry& registry)
{
    const QString what = line.positional().value(1);
    if (const QStringList known = registry.bakeSteps.keys() << "navmesh"; !what.isEmpty() && !known.contains(what))
        return line.wrongUsage(Text::tr("'%1' cannot be baked. %2").arg(what, suggestion(what, known)));
    SKERRY_TRY(project, Project::open(line.positional().first()));
    QStringList levels;
    QStringList summaries;
    QMap<QString, QJsonObject> sums;
    const auto add = [&](const QString& figure, auto amount, const QString& bake = "navmesh") {
        sums[bake][figure] = sums[bake][figure].toDouble() + static_cast<double>(amount);
    };
    Progress progress;
    const auto addLevel = [&](const PreparedLevel& prepared) -> Status {
        printWarnings(prepared.warnings);
        const NavBake& bake = prepared.bake;
        summaries.append(levels.isEmpty() ? bake.summary() : prepared.playable.name + ": " + bake.summary());
        levels.append(prepared.playable.name);
        add("seconds", bake.seconds);
        add("tiles", bake.navMesh->tiles().tiles.size());
        add("tiles_baked", bake.tilesBaked);
        add("polygons", bake.navMesh->polygonCount());
        add("islands", bake.navMesh->layer().islands().count());
        add("links", bake.navMesh->layer().islands().links().size());
        for (const auto& [name, step] : registry.bakeSteps.asKeyValueRange()) {
            if (!what.isEmpty() && what != name)
                continue;
            SKERRY_TRY(answer,
                       step.run(prepared.playable, {what == name, line.has("force"), line.value("quality")}, progress));
            summaries.append(answer.text);
            for (const QString& figure : answer.json.keys())
                add(figure, answer.json[figure].toDouble(), name);
        }
        return {};
    };
    SKERRY_CHECK(forEachGameLevel(project, line.value("level"), registry, progress,
                                  line.has("force") && !registry.bakeSteps.contains(what) ? Rebake::All : Rebake::Stale,
                                  addLevel));
    summaries.removeAll(QString());
    QJsonObject json{{"levels", QJsonArray::fromStringList(levels)}};
    for (const auto& [name, figures] : sums.asKeyValueRange()) {
        json[name] = figures;
        json["seconds"] = json["seconds"].toDouble() + figures["seconds"].toDouble();
    }
    return Answer{summaries.join('\n'), json};
}

} // namespace

CliCommand bakeCommand()
{
    return {"bake",
            "PROJECT [navmesh|light] [--force]",
            Text::tr("Imports and bakes what is stale."),
            1,
            2,
            {{"force", Text::tr("Bake everything again.")},
             {"quality", Text::tr("Of light: draft, medium (the default) or final."), "NAME"},
             levelOption()},
            runBake};
}

} // namespace skerry
