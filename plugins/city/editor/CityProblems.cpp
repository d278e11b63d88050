#include "plugins/city/editor/CityProblems.h"

#include "editor/cli/Commands.h"
#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "editor/tools/TileFix.h"
#include "plugins/city/runtime/CityVoxels.h"
#include "plugins/city/runtime/FreeSpots.h"
#include "plugins/city/runtime/HandEdits.h"
#include "plugins/city/runtime/VoxelObject.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry::city {

namespace {

constexpr auto strandedCode = "stranded_in_city";
constexpr auto damagedEditsCode = "damaged_voxel_edits";

/// The room that an entity needs where it stands; nothing for those that may be anywhere.
std::optional<Capsule> bodyOf(const Entity& entity)
{
    const auto has = [&](const char* component) { return entity.components.contains(component); };
    if (has("character") || has("player_start"))
        return Capsule{0.25F, 1.7F};
    if (has("pickup") || has("spawn_source") || has("model"))
        return Capsule{0.05F, 0.5F};
    return std::nullopt;
}

/// Whether something other than the city could be what holds up a point.
bool hasPropUnder(const Level& level, const EntityId& id, glm::vec3 point)
{
    return std::any_of(level.entities.keyBegin(), level.entities.keyEnd(), [&](const EntityId& other) {
        const Entity entity = level.entities[other];
        if (other == id || !(entity.components.contains("blockout") || entity.components.contains("model") ||
                             entity.has<VoxelObject>()))
            return false;
        const glm::vec3 offset = point - glm::vec3(level.worldTransform(other)[3]);
        return offset.y > 0.1F && offset.y < 6 && glm::length(flattened(offset)) < 6;
    });
}

std::optional<Problem> checkStander(const Level& level, const EntityId& id, const GridSolid& solid)
{
    const Capsule body = *bodyOf(level.entities[id]);
    const glm::vec3 position = level.worldTransform(id)[3];
    const bool isInside = isBuried(solid, position, body);
    if (!isInside && (!isAdrift(solid, position, 1.2F) || hasPropUnder(level, id, position)))
        return std::nullopt;
    const QString message = isInside ? Text::tr("'%1' is buried in the city's voxels. Move it to a free spot.")
                                     : Text::tr("'%1' floats above the city. Move it onto a floor.");
    Problem problem{Severity::Warning, id, {message.arg(level.displayName(id))}};
    if (const auto spot = freeSpotNear(solid, position, body)) {
        problem.code = strandedCode;
        problem.subject = QStringList{numberText(spot->x), numberText(spot->y), numberText(spot->z)}.join(',');
    }
    return problem;
}

/// Generates only the parts of the city that have something in them.
void checkStanders(const Level& level, const Placed<City>& placed, const CityPlan& plan, Problems& problems)
{
    const City& city = placed.component;
    const glm::mat4 toWorld = glm::scale(placed.transform, glm::vec3(city.voxelSize()));
    const glm::mat4 toVoxels = glm::inverse(toWorld);
    EntityIds standers;
    std::vector<Rect> wanted;
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        if (!bodyOf(entity) || id == placed.id)
            continue;
        const glm::vec3 point = transformPoint(toVoxels, level.worldTransform(id)[3]);
        const glm::ivec2 cell = fromAbove(glm::ivec3(glm::floor(point)));
        if (point.y * city.voxelSize() > -1 && plan.ground.contains(cell / city.voxelsPerCell())) {
            standers.append(id);
            wanted.push_back(Rect::of(cell).grown(chunkSide * city.voxelsPerCell()));
        }
    }
    if (standers.isEmpty())
        return;
    Progress unwatched;
    const auto generated = CityVoxels::generate(city, nullptr, unwatched, &wanted);
    const EditedGrid edited(generated->grid(), level.entities[placed.id].tiles, 2 / city.voxelsPerCell(), stuffNames(),
                            nullptr);
    const GridSolid solid(std::make_shared<const VoxelGrid>(edited.grid()), toWorld, edited.grid().filled());
    for (const EntityId& id : standers) {
        if (const auto problem = checkStander(level, id, solid))
            problems.push_back(*problem);
    }
}

Problems checkCities(const Level& level, const EditorRegistry& /*registry*/)
{
    Problems problems;
    for (const Placed<City>& placed : level.all<City>()) {
        if (const auto plan = planCity(placed.component); !plan)
            problems.push_back({Severity::Error, placed.id, plan.error(), "city_settings"});
        else if (std::isnormal(glm::determinant(placed.transform)))
            checkStanders(level, placed, *plan, problems);
    }
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        const Tiles tiles = entity.has<City>() || entity.has<VoxelObject>() ? entity.tiles.all() : Tiles();
        for (const auto& [name, text] : tiles.asKeyValueRange()) {
            if (const auto edits = parseEditTile(name, placeOfEditTile(name) ? text : QByteArray()); !edits)
                problems.push_back({Severity::Error, id, edits.error(), damagedEditsCode, name});
        }
    }
    return problems;
}

void moveToFreeSpot(const Problem& problem, Workbench& bench, QWidget* /*window*/)
{
    const Level& level = bench.document().level();
    const glm::mat4 toParent = glm::inverse(level.worldTransform(level.entities.value(problem.entity).parent()));
    const glm::vec3 position = transformPoint(toParent, parsePoint(problem.subject).value_or(glm::vec3(0)));
    Transaction transaction(bench.document(), Text::tr("Move to a Free Spot"));
    if (transaction.set(problem.entity, {}, "position", glm::round(position * 1000.0F) / 1000.0F))
        transaction.commit();
}

} // namespace

void addCityChecks(EditorRegistry& registry)
{
    registry.validators.insert("city", checkCities);
    registry.fixes.insert(strandedCode, {Text::tr("Move to a Free Spot"), moveToFreeSpot});
    registry.fixes.insert(damagedEditsCode, discardTileFix());
}

} // namespace skerry::city
