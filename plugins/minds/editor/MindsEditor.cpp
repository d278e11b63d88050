#include "plugins/minds/editor/MindsEditor.h"

#include "editor/tools/Wireframe.h"
#include "plugins/minds/runtime/PatrolPath.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

Guides patrolGuides(const Entity& entity, const glm::mat4& transform)
{
    const auto path = entity.get<PatrolPath>();
    const auto withPoint = [=](size_t index, glm::vec3 point, bool isNew) {
        PatrolPath changed = path;
        if (isNew)
            changed.points.insert(changed.points.begin() + static_cast<ptrdiff_t>(index), PatrolPoint());
        changed.points[index].at = glm::round(transformPoint(glm::inverse(transform), point) * 100.0F) / 100.0F;
        return Fields{{"points", tableOf<PatrolPath>().write(changed)["points"]}};
    };

    Guides guides;
    std::vector<glm::vec3> line;
    for (size_t i = 0; i < path.points.size(); ++i) {
        line.push_back(transformPoint(transform, path.points[i].at));
        guides.handles.push_back({line.back(), {}, [=](glm::vec3 point) { return withPoint(i, point, false); }});
    }
    if (path.end == PatrolPath::End::Loop && line.size() > 2)
        line.push_back(line.front());
    for (size_t i = 1; i < line.size(); ++i) {
        // A handle in the middle of a leg draws out a new point.
        const glm::vec3 middle = (line[i - 1] + line[i]) / 2.0F;
        guides.handles.push_back({middle, {}, [=](glm::vec3 point) { return withPoint(i, point, true); }});
        const glm::vec3 back = directionOf(line[i - 1] - line[i]) * 0.5F;
        const glm::vec3 tip = glm::mix(line[i - 1], line[i], 0.7F);
        guides.lines.push_back(
            {tip + back + glm::cross(back, up) * 0.6F, tip, tip + back - glm::cross(back, up) * 0.6F});
    }
    guides.lines.push_back(line);
    return guides;
}

std::shared_ptr<const Scenery> makePatrolMarker(const SceneryRequest& request)
{
    return makeWireframe(patrolGuides(request.entity, request.transform).lines, {0.6F, 0.2F, 1, 0.9F});
}

Entity characterOf(const AssetPath& archetype)
{
    return entityWith<PlacedCharacter>({{"archetype", archetype.text()}});
}

int keysCarried(const Entity& entity, const AssetStore& assets)
{
    const auto item = assets.findTable<Item>(entity.get<PlacedCharacter>().carries);
    return item && item->type == ItemType::Key ? 1 : 0;
}

} // namespace

void addMindsEditor(EditorRegistry& registry)
{
    registry.addToPalette(Text::tr("Navigation"), Text::tr("Patrol path"), entityWith<PatrolPath>());
    registry.handles.insert(typeOf<PatrolPath>().name, patrolGuides);
    registry.markers.insert(typeOf<PatrolPath>().name, makePatrolMarker);

    const std::array archetypes{std::pair("ghoul", Text::tr("Ghoul")),        std::pair("imp", Text::tr("Imp")),
                                std::pair("brute", Text::tr("Brute")),        std::pair("stalker", Text::tr("Stalker")),
                                std::pair("warden", Text::tr("Warden")),      std::pair("farmer", Text::tr("Farmer")),
                                std::pair("guard", Text::tr("Guard")),        std::pair("archer", Text::tr("Archer")),
                                std::pair("scavenger", Text::tr("Scavenger"))};
    for (const auto& [name, label] : archetypes)
        registry.addToPalette(Text::tr("Characters"), label,
                              characterOf(AssetPath(QString("kit/%1.archetype.yaml").arg(name))));
    registry.importers[Archetype::kind].place = [](const AssetPath& path, const Asset&) { return characterOf(path); };
    registry.keySupplies.insert(typeOf<PlacedCharacter>().name, keysCarried);
}

} // namespace skerry
