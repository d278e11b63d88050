#include "plugins/city/runtime/CityScenery.h"

namespace skerry::city {

namespace {

/// Re-rolling a lot also changes the neighbours that it has bridges to.
constexpr int mostLotsAtOnce = 6;

bool isQuickToMake(const VoxelOrigin& wanted, const CityPlan& plan, const VoxelScenery* previous)
{
    if (!previous || !previous->origin().generated || previous->origin().style != wanted.style)
        return false;
    const VoxelOrigin& before = previous->origin();
    return before.city->seed == wanted.city->seed && before.city->clutter == wanted.city->clutter &&
           before.generated->lotsMissingFrom(plan, wanted.city->voxelsPerCell()) <= mostLotsAtOnce;
}

} // namespace

VoxelScenery::Handle buildCity(VoxelOrigin origin, const VoxelScenery* previous, Progress& progress)
{
    const VoxelOrigin before = previous ? previous->origin() : VoxelOrigin();
    origin.generated = before.generated;
    if (before.city != origin.city) {
        auto generated = CityVoxels::generate(*origin.city, before.generated.get(), progress);
        if (!generated)
            return nullptr;
        origin.generated = std::make_shared<const CityVoxels>(*std::move(generated));
    }
    origin.edited = before.edited;
    if (origin.generated != before.generated || origin.tiles != before.tiles || origin.style != before.style)
        origin.edited = std::make_shared<const EditedGrid>(origin.generated->grid(), origin.tiles, origin.unitsPerVoxel,
                                                           origin.style.substances->names(), before.edited.get());
    return VoxelScenery::make(std::move(origin), previous);
}

std::shared_ptr<const Scenery> makeCityScenery(const SceneryRequest& request)
{
    const auto city = request.entity.get<City>();
    const VoxelScenery::Handle previous = VoxelScenery::shownBy(request.previous);
    const auto substances =
        Substances::ofPalette(city.palette, request.assets, previous ? previous->origin().style.substances : nullptr);
    const SurfaceStyle style{substances, city.voxelSize(), true};
    const VoxelOrigin origin{request.transform,        style, city.indestructible, request.entity.tiles,
                             2 / city.voxelsPerCell(), city};
    const auto plan = planCity(city);
    Progress unwatched;
    if (substances && plan && (request.drafts == Drafts::Forbidden || isQuickToMake(origin, *plan, previous.get())))
        return buildCity(origin, previous.get(), unwatched);
    if (request.drafts == Drafts::Forbidden)
        return nullptr;

    // While the settings are refused or the palette is missing, the last city that could be made stays in view.
    VoxelScenery::Handle shown;
    if (previous) {
        VoxelOrigin moved = previous->origin();
        moved.transform = request.transform;
        shown = VoxelScenery::make(std::move(moved), previous.get());
    }
    return std::make_shared<const VoxelDraft>(shown, origin.pad(), [origin, shown](Progress& progress) {
        return origin.style.substances ? buildCity(origin, shown.get(), progress) : nullptr;
    });
}

} // namespace skerry::city
