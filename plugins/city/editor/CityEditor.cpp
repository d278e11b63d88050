#include "plugins/city/editor/CityEditor.h"

#include "plugins/city/editor/CityCommand.h"
#include "plugins/city/editor/CityDock.h"
#include "plugins/city/editor/CityPreview.h"
#include "plugins/city/editor/CityProblems.h"
#include "plugins/city/editor/LotEditing.h"
#include "plugins/city/editor/LotTool.h"
#include "plugins/city/editor/VoxImporter.h"
#include "plugins/city/editor/VoxelPanel.h"
#include "plugins/city/runtime/Destruction.h"
#include "plugins/city/runtime/VoxelObject.h"

void skerry::addCityEditor(EditorRegistry& registry)
{
    using namespace city;
    registry.importers.insert(VoxelModel::kind, voxImporter());
    registry.addCommand(cityCommand());
    registry.addToPalette(Text::tr("World"), Text::tr("City"), entityWith<City>());
    registry.addToPalette(Text::tr("World"), Text::tr("Indestructible volume"), entityWith<Shield>());
    registry.docks.insert(cityDockName, {Text::tr("City"), Qt::RightDockWidgetArea, makeCityDock, {360, 700}});
    registry.tools.insert("city_lots", {Text::tr("City Lots"), "K", [](Workbench& bench) {
                                            bench.showDock(cityDockName);
                                            return std::make_unique<LotTool>(bench);
                                        }});
    registry.tools.insert(
        "city_voxels",
        {Text::tr("Edit Voxels"), "B", [](Workbench& bench) { return std::make_unique<VoxelTool>(bench); },
         [](Tool& tool, Workbench& bench) { return makeVoxelPanel(static_cast<VoxelTool&>(tool), bench); }});

    registry.handles.insert(typeOf<City>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        guides.addVolume("size", transform[3], entity.get<City>().size, 0);
        return guides;
    });
    registry.handles.insert(typeOf<Shield>().name, [](const Entity& entity, const glm::mat4& transform) {
        Guides guides;
        const glm::vec3 half = entity.get<Shield>().size / 2.0F;
        for (int face = 0; face < 6; ++face) {
            std::vector<glm::vec3>& line = guides.lines.emplace_back();
            for (const glm::vec3& corner : cornersOf(Quad{{}, {1, 1, 1}, static_cast<uint8_t>(face)}.bounds(), face))
                line.push_back(transformPoint(transform, (2.0F * corner - 1.0F) * half));
            line.push_back(line.front());
        }
        return guides;
    });
    registry.previews.insert(typeOf<City>().name, makeCityPreview);
    registry.commitFollowers.insert("city", carryEntitiesWithLots);
    addCityChecks(registry);
}
