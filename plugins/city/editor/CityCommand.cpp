#include "plugins/city/editor/CityCommand.h"

#include "editor/cli/Commands.h"
#include "plugins/city/editor/VoxelExport.h"
#include "runtime/core/Files.h"

namespace skerry::city {

namespace {

/// Needs no navmesh, so it bakes none.
Result<std::vector<VoxelScenery::Handle>> generateCities(const QString& projectPath, const QString& levelName,
                                                         const EditorRegistry& registry)
{
    SKERRY_TRY(project, Project::open(projectPath));
    SKERRY_TRY(name, project.findLevel(levelName));
    SKERRY_TRY(file, LevelFile::load(project.levelPath(name), registry.runtime.components));
    AssetStore assets(project, registry.runtime.assetKinds);
    Progress progress;
    const Problems problems = loadAndExamine(file.level(), file, assets, registry, Reload::Never, progress);
    SKERRY_CHECK(firstError(problems));
    printWarnings(problems);

    std::vector<VoxelScenery::Handle> cities;
    Stage stage;
    for (const Placed<City>& city : file.level().all<City>()) {
        stage.update(city.id, file.level(), registry.runtime.scenery, assets);
        if (const auto scenery = VoxelScenery::shownBy(stage.find(city.id, typeOf<City>().name)))
            cities.push_back(scenery);
    }
    if (cities.empty())
        return Error{Text::tr("The level has no city. Give an entity a 'city' component."), file.path()};
    return cities;
}

Answer report(const std::vector<VoxelScenery::Handle>& cities)
{
    const QStringList kinds = roomKindNames();
    std::vector<int> counts(kinds.size());
    QJsonArray rooms;
    int buildings = 0;
    qint64 voxels = 0;
    for (const VoxelScenery::Handle& city : cities) {
        const VoxelOrigin& origin = city->origin();
        voxels += city->grid().solidCount();
        for (int lot = 0; lot < std::ssize(origin.generated->plan().lots); ++lot) {
            for (const Room& room : origin.generated->roomsOf(lot)) {
                ++counts[static_cast<size_t>(room.kind)];
                rooms.append(QJsonObject{{"building", buildings},
                                         {"floor", room.floor},
                                         {"kind", kinds[static_cast<int>(room.kind)]},
                                         {"center", toJson(transformPoint(origin.transform, room.center))}});
            }
            buildings += origin.generated->roomsOf(lot).empty() ? 0 : 1;
        }
    }
    QStringList byKind;
    for (int kind = 0; kind < kinds.size(); ++kind)
        byKind.append(kinds[kind] + ' ' + QString::number(counts[kind]));
    const VoxelOrigin& first = cities.front()->origin();
    return {Text::tr("Buildings: %1. Voxels: %2. Rooms: %3 (%4).")
                .arg(buildings)
                .arg(voxels)
                .arg(rooms.size())
                .arg(byKind.join(", ")),
            {{"buildings", buildings},
             {"voxels", voxels},
             {"rooms", rooms},
             {"street", toJson(transformPoint(first.transform, first.generated->plan().street()))}}};
}

Result<Answer> runCity(const CommandLine& line, const EditorRegistry& registry)
{
    const QString path = line.value("export");
    const bool isVox = path.endsWith(".vox", Qt::CaseInsensitive);
    if (line.has("export") && !isVox && !path.endsWith(".glb", Qt::CaseInsensitive))
        return line.wrongUsage(Text::tr("The exported file's name must end in .vox or .glb."));
    SKERRY_TRY(cities, generateCities(line.positional().first(), line.value("level"), registry));
    if (line.has("export"))
        SKERRY_CHECK(writeFile(path, isVox ? exportVox(cities) : exportGlb(cities)));
    return report(cities);
}

} // namespace

CliCommand cityCommand()
{
    return {"city",
            "PROJECT [--export FILE.vox|FILE.glb]",
            Text::tr("Generates the level's cities, and reports their rooms."),
            1,
            1,
            {{"export", Text::tr("Write them as MagicaVoxel voxels or as a glTF model."), "FILE"}, levelOption()},
            runCity};
}

} // namespace skerry::city
