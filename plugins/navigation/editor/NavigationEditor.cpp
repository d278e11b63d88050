#include "plugins/navigation/editor/NavigationEditor.h"

#include "editor/tools/Wireframe.h"
#include "plugins/navigation/editor/NavigationPanel.h"
#include "plugins/navigation/editor/PathTester.h"
#include "runtime/simulation/LevelNavigation.h"

namespace skerry {

namespace {

glm::vec3 inCentimetres(glm::vec3 metres)
{
    return glm::round(metres * 100.0F) / 100.0F;
}

Guides volumeGuides(const Entity& entity, const glm::mat4& transform)
{
    const glm::vec3 size = entity.get<NavVolume>().size;
    const auto at = [&](glm::vec3 corner) { return transformPoint(transform, corner * size / 2.0F); };
    const std::array<glm::vec3, 4> base{{{-1, -1, -1}, {1, -1, -1}, {1, -1, 1}, {-1, -1, 1}}};
    Guides guides;
    for (size_t i = 0; i < base.size(); ++i) {
        const glm::vec3 next = base[(i + 1) % base.size()];
        guides.lines.push_back({at(next), at(base[i]), at(base[i] + up * 2.0F), at(next + up * 2.0F)});
    }
    for (int face = 0; face < 6; ++face) {
        glm::vec3 side(0);
        side[face / 2] = face % 2 == 0 ? 1 : -1;
        guides.handles.push_back({at(side), directionOf(at(side) - at({})), [=](glm::vec3 point) {
                                      glm::vec3 changed = size;
                                      changed[face / 2] =
                                          2 * glm::dot(transformPoint(glm::inverse(transform), point), side);
                                      return Fields{{"size", inCentimetres(changed)}};
                                  }});
    }
    return guides;
}

Guides linkGuides(const Entity& entity, const glm::mat4& transform)
{
    const Leap leap = leapsOf({{}, entity.get<NavLink>(), transform}).front().leap;
    const auto moveEnd = [=](glm::vec3 point) {
        return Fields{{"to", inCentimetres(transformPoint(glm::inverse(transform), point))}};
    };
    return {{leap.outline()}, {{leap.to, {}, moveEnd}}};
}

std::shared_ptr<const Scenery> makeVolumeMarker(const SceneryRequest& request)
{
    const bool blocks = request.entity.get<NavVolume>().effect == NavVolume::Effect::Block;
    return makeWireframe(volumeGuides(request.entity, request.transform).lines,
                         blocks ? glm::vec4(1, 0.08F, 0.05F, 0.8F) : glm::vec4(1, 0.45F, 0, 0.8F));
}

std::shared_ptr<const Scenery> makeLinkMarker(const SceneryRequest& request)
{
    return makeWireframe(linkGuides(request.entity, request.transform).lines, glm::vec4(1, 0.2F, 0.8F, 0.9F));
}

} // namespace

void addNavigationEditor(EditorRegistry& registry)
{
    const QString group = Text::tr("Navigation");
    registry.addToPalette(group, Text::tr("Navigation area"), entityWith<NavSettings>());
    registry.addToPalette(group, Text::tr("Blocked volume"), entityWith<NavVolume>());
    registry.addToPalette(group, Text::tr("Costly volume"), entityWith<NavVolume>({{"effect", QString("cost")}}));
    registry.addToPalette(group, Text::tr("Jump link"), entityWith<NavLink>());
    registry.addToPalette(group, Text::tr("Drop link"),
                          entityWith<NavLink>({{"to", glm::vec3(0, -3, -2.5F)}, {"two_way", false}, {"rise", 0.3F}}));

    registry.handles.insert(typeOf<NavVolume>().name, volumeGuides);
    registry.handles.insert(typeOf<NavLink>().name, linkGuides);
    registry.markers.insert(typeOf<NavVolume>().name, makeVolumeMarker);
    registry.markers.insert(typeOf<NavLink>().name, makeLinkMarker);

    registry.tools.insert("path_tester", {Text::tr("Path Tester"), "Shift+N",
                                          [](Workbench& bench) { return std::make_unique<PathTester>(bench); }});
    registry.docks.insert("navmesh", {Text::tr("Navigation"), Qt::RightDockWidgetArea,
                                      [](Workbench& bench, PlayController&) { return new NavigationPanel(bench); }});
}

} // namespace skerry
