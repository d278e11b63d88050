#include "plugins/rules/editor/RuleMarkers.h"

#include "editor/tools/Sketching.h"
#include "plugins/rules/runtime/Checkpoints.h"
#include "plugins/rules/runtime/FixturePresenter.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/Perils.h"
#include "plugins/rules/runtime/Platforms.h"
#include "plugins/rules/runtime/Triggers.h"
#include "runtime/scene/Model.h"

namespace skerry {

namespace {

/// It has no surface, so that clicks reach what is inside. Its entity is picked by its icon.
class DrawnMarker : public Scenery {
public:
    DrawnMarker(const Bounds& bounds, std::function<void(Frame&)> draw) : m_bounds(bounds), m_draw(std::move(draw)) {}

    void draw(Frame& frame) const override
    {
        if (frame.isInView(m_bounds))
            m_draw(frame);
    }

private:
    Bounds m_bounds;
    std::function<void(Frame&)> m_draw;
};

void drawGhostBox(Frame& frame, const glm::mat4& box, glm::vec3 color)
{
    static const auto glass = std::make_shared<const Material>(Material{.layer = Layer::Translucent});
    frame.add(unitBoxMesh(), glass, {shifted(box, up * 0.02F), {color, 0.1F}});
    const std::array<glm::vec3, 4> corners{{{-0.5F, 0, -0.5F}, {0.5F, 0, -0.5F}, {0.5F, 0, 0.5F}, {-0.5F, 0, 0.5F}}};
    for (size_t i = 0; i < corners.size(); ++i) {
        const glm::vec3 from = corners[i];
        const glm::vec3 to = corners[(i + 1) % corners.size()];
        for (const auto& [a, b] : {std::pair(from, to), std::pair(from, from + up), std::pair(from + up, to + up)})
            drawLine(frame, transformPoint(box, a), transformPoint(box, b), {color, 0.85F}, 0.12F, Layer::Translucent);
    }
}

template <typename Component>
SceneryFactory volumeMarker(glm::vec3 color)
{
    return [color](const SceneryRequest& request) {
        const RuleZone zone(request.transform, request.entity.get<Component>().size);
        return std::make_shared<const DrawnMarker>(zone.bounds(),
                                                   [=](Frame& frame) { drawGhostBox(frame, zone.transform(), color); });
    };
}

std::shared_ptr<const Scenery> makeCheckpointMarker(const SceneryRequest& request)
{
    const auto checkpoint = request.entity.get<Checkpoint>();
    const RuleZone zone(request.transform, checkpoint.size);
    const auto draw = [zone, model = request.assets.find<Model>(checkpoint.model),
                       at = request.transform](Frame& frame) {
        constexpr glm::vec3 green{0.15F, 0.9F, 0.3F};
        drawGhostBox(frame, zone.transform(), green);
        const glm::vec3 foot = glm::vec3(at[3]) + up * 0.05F;
        drawArrowhead(frame, foot - zone.axis(2) * 0.6F, foot - zone.axis(2) * 1.2F, {green, 1}, 0.8F);
        if (model)
            model->draw(frame, {checkpointModelTransform(at)});
    };
    return std::make_shared<const DrawnMarker>(zone.bounds().grown(3), draw);
}

std::shared_ptr<const Scenery> makeRouteMarker(const SceneryRequest& request)
{
    const Placed<Platform> platform{{}, request.entity.get<Platform>(), request.transform};
    const RuleZone zone = zoneOf(platform);
    Bounds bounds;
    for (int stop = 0; stop <= platform.component.lastStop(); ++stop)
        bounds.add(zone.bounds().transformed(shifted(glm::mat4(1), stopOffset(platform, stop))));
    return std::make_shared<const DrawnMarker>(bounds, [=](Frame& frame) {
        constexpr glm::vec3 amber{1, 0.6F, 0.1F};
        const int last = platform.component.lastStop();
        for (int stop = 1; stop <= last + (platform.component.route == Platform::Route::Loop ? 1 : 0); ++stop) {
            drawLine(frame, zone.center() + stopOffset(platform, stop - 1), zone.center() + stopOffset(platform, stop),
                     {amber, 0.85F}, 0.12F, Layer::Translucent);
            if (stop <= last)
                drawGhostBox(frame, shifted(zone.transform(), stopOffset(platform, stop)), amber);
        }
    });
}

glm::vec3 inCentimetres(glm::vec3 metres)
{
    return glm::round(metres * 100.0F) / 100.0F;
}

template <typename Component>
Guides sizeHandles(const Entity& entity, const glm::mat4& transform)
{
    const glm::vec3 size = entity.get<Component>().size;
    const RuleZone zone(transform, size);
    Guides guides;
    for (const auto& [axis, side] : std::array<std::pair<int, float>, 5>{{{0, 1}, {0, -1}, {2, 1}, {2, -1}, {1, 1}}}) {
        const glm::vec3 outward = zone.axis(axis) * side;
        const glm::vec3 face = zone.center() + outward * (zone.size()[axis] / 2);
        guides.handles.push_back({face, outward, [=, index = axis](glm::vec3 point) {
                                      // The base stays, and the sides move in pairs.
                                      const float growth = glm::dot(point - face, outward) * (index == 1 ? 1.0F : 2.0F);
                                      glm::vec3 changed = size;
                                      changed[index] *= 1 + growth / std::max(zone.size()[index], 0.001F);
                                      return Fields{{"size", inCentimetres(changed)}};
                                  }});
    }
    return guides;
}

Guides platformHandles(const Entity& entity, const glm::mat4& transform)
{
    const Placed<Platform> platform{{}, entity.get<Platform>(), transform};
    const RuleZone zone = zoneOf(platform);
    const Rows rows = std::get<Rows>(tableOf<Platform>().write(platform.component)["stops"]);
    Guides guides = sizeHandles<Platform>(entity, transform);
    for (size_t stop = 0; stop < rows.size(); ++stop) {
        const glm::vec3 middle = zone.center() + stopOffset(platform, static_cast<int>(stop) + 1);
        for (int axis = 0; axis < 3; ++axis) {
            const glm::vec3 tip = middle + zone.axis(axis) * (zone.size()[axis] / 2 + 1);
            guides.lines.push_back({middle, tip});
            guides.handles.push_back({tip, zone.axis(axis), [=](glm::vec3 point) {
                                          glm::vec3 offset = platform.component.stops[stop].offset;
                                          offset[axis] += glm::dot(point - tip, zone.axis(axis));
                                          Rows changed = rows;
                                          changed[stop].fields["offset"] = inCentimetres(offset);
                                          return Fields{{"stops", changed}};
                                      }});
        }
    }
    return guides;
}

} // namespace

void addRuleMarkers(EditorRegistry& registry)
{
    registry.markers.insert(typeOf<Checkpoint>().name, makeCheckpointMarker);
    registry.markers.insert(typeOf<KillVolume>().name, volumeMarker<KillVolume>({1, 0.08F, 0.1F}));
    registry.markers.insert(typeOf<Platform>().name, makeRouteMarker);
    registry.markers.insert(typeOf<TriggerVolume>().name, volumeMarker<TriggerVolume>({0.1F, 0.6F, 1}));

    registry.handles.insert(typeOf<Checkpoint>().name, sizeHandles<Checkpoint>);
    registry.handles.insert(typeOf<Gate>().name, sizeHandles<Gate>);
    registry.handles.insert(typeOf<KillVolume>().name, sizeHandles<KillVolume>);
    registry.handles.insert(typeOf<Platform>().name, platformHandles);
    registry.handles.insert(typeOf<TriggerVolume>().name, sizeHandles<TriggerVolume>);
}

} // namespace skerry
