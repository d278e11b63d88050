#include "editor/tools/StandardTools.h"

#include "editor/document/Transaction.h"
#include "editor/pipeline/Preparing.h"
#include "editor/tools/NavMeshOverlay.h"
#include "editor/tools/RulerTool.h"
#include "editor/tools/Sketching.h"
#include "editor/tools/ToolSettings.h"
#include "runtime/navigation/NavSettings.h"
#include "runtime/scene/Clouds.h"
#include "runtime/scene/FieldsYaml.h"
#include "runtime/scene/Lamp.h"

namespace skerry {

namespace {

class DrawnBy : public Overlay {
public:
    explicit DrawnBy(std::function<void(Frame&)> function) : m_function(std::move(function)) {}

    void draw(Frame& frame) override { m_function(frame); }

private:
    std::function<void(Frame&)> m_function;
};

OverlayEntry overlay(const QString& label, void (*draw)(Frame&), bool isViewMode, const QString& shortcut = {})
{
    return {label, [draw](Workbench&) { return std::make_unique<DrawnBy>(draw); }, isViewMode, shortcut};
}

/// Lies on the ground plane, or faces the eye in a front or side view.
void drawGrid(Frame& frame)
{
    const Camera& camera = frame.camera();
    const bool isUpright = camera.parallelDistance > 0 && std::abs(camera.pitch) < 0.1F;
    const float distance = camera.parallelDistance > 0 ? camera.parallelDistance : std::abs(camera.position.y);
    const float spacing = std::pow(10.0F, std::max(0.0F, std::floor(std::log10(distance + 1) - 0.6F)));
    const glm::vec3 first = isUpright && std::abs(camera.forward().x) > 0.7F ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0);
    const glm::vec3 second = isUpright ? up : glm::vec3(0, 0, 1);
    const glm::vec3 middle = snapped(camera.position * (first + second), 10 * spacing) - up * (isUpright ? 0 : 0.02F);
    const Layer layer = camera.parallelDistance > 0 ? Layer::Overlay : Layer::Translucent;
    constexpr int linesEachWay = 40;
    for (int line = -linesEachWay; line <= linesEachWay; ++line) {
        for (const auto& [across, along] : {std::pair(first, second), std::pair(second, first)}) {
            const glm::vec3 center = middle + across * (spacing * static_cast<float>(line));
            const glm::vec3 half = along * (spacing * linesEachWay);
            drawLine(frame, center - half, center + half, {0.02F, 0.03F, 0.08F, line % 10 == 0 ? 0.25F : 0.07F}, 0.08F,
                     layer);
        }
    }
}

void drawAsClay(Frame& frame)
{
    static const MaterialHandle clay =
        std::make_shared<const Material>(Material{.color = {0.6F, 0.6F, 0.6F, 1}, .doubleSided = true});
    frame.replaceMaterials(clay);
}

void removeUnknownKey(const Problem& problem, Workbench& bench, QWidget* /*window*/)
{
    const Entities& entities = bench.document().level().entities;
    Transaction transaction(bench.document(), Text::tr("Remove %1").arg(problem.subject));
    if (entities.contains(problem.entity) &&
        transaction.replace({{problem.entity, withoutUnknownKey(entities[problem.entity], problem.subject)}}))
        transaction.commit();
}

void removeComponent(const Problem& problem, Workbench& bench, QWidget* /*window*/)
{
    if (!bench.document().level().entities.contains(problem.entity))
        return;
    Transaction transaction(bench.document(), Text::tr("Remove %1").arg(labelOf(problem.subject)));
    transaction.setComponent(problem.entity, problem.subject, std::nullopt);
    transaction.commit();
}

} // namespace

void addStandardTools(EditorRegistry& registry)
{
    registry.tools.insert(
        "ruler", {Text::tr("Ruler"), "M", [](Workbench& bench) { return std::make_unique<RulerTool>(bench); }});

    const auto makeNavMeshOverlay = [](Workbench& bench) {
        return std::make_unique<DrawnBy>([&bench, shown = NavMeshOverlay()](Frame& frame) mutable {
            shown.draw(frame, bench.navMesh(), bench.document().level(), NavView::of(bench));
        });
    };
    registry.overlays.insert("navigation", {Text::tr("Navmesh"), makeNavMeshOverlay, false, "N"});
    registry.overlays.insert("grid", overlay(Text::tr("Grid"), drawGrid, false, "G"));
    registry.overlays.insert("unlit",
                             overlay(Text::tr("Unlit"), [](Frame& frame) { frame.lighting.isUnlit = true; }, true));
    registry.overlays.insert("clay", overlay(Text::tr("Untextured"), drawAsClay, true));

    registry.handles.insert(typeOf<NavSettings>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        const auto settings = entity.get<NavSettings>();
        guides.addVolume("size", transform[3], settings.size, settings.height > 0 ? settings.height : 20);
        return guides;
    });

    registry.handles.insert(typeOf<Lamp>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        guides.addRadius("reach", transform[3], entity.get<Lamp>().reach);
        return guides;
    });
    registry.handles.insert(typeOf<Clouds>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        guides.addRadius("clearing", transform[3], entity.get<Clouds>().clearing);
        return guides;
    });

    registry.fixes.insert(unknownKeyCode, {Text::tr("Remove the Key"), removeUnknownKey});
    registry.fixes.insert(unusedComponentCode, {Text::tr("Remove the Component"), removeComponent});
}

} // namespace skerry
