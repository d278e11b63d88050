#include "plugins/city/runtime/VoxelScenery.h"

#include "plugins/city/runtime/SurfaceDrawing.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry::city {

std::optional<GroundPad> VoxelOrigin::pad() const
{
    if (!city)
        return std::nullopt;
    return GroundPad{transform, glm::floor(city->size * cellsPerMetre / 2.0F) * 2.0F / cellsPerMetre, city->shoulder};
}

VoxelScenery::Handle VoxelScenery::make(VoxelOrigin origin, const VoxelScenery* previous)
{
    if (!std::isnormal(glm::determinant(origin.transform)))
        return nullptr;
    const std::shared_ptr<const VoxelGrid> grid(origin.edited, &origin.edited->grid());
    return std::make_shared<const VoxelScenery>(std::make_shared<const VoxelOrigin>(std::move(origin)), grid,
                                                grid->filled(), previous, false);
}

VoxelScenery::Handle VoxelScenery::shownBy(const std::shared_ptr<const Scenery>& scenery)
{
    const auto* draft = dynamic_cast<const VoxelDraft*>(scenery.get());
    return draft ? draft->shown() : std::dynamic_pointer_cast<const VoxelScenery>(scenery);
}

VoxelScenery::VoxelScenery(std::shared_ptr<const VoxelOrigin> origin, const std::shared_ptr<const VoxelGrid>& grid,
                           const Box& filled, const VoxelScenery* previous, bool mayLag)
    : GridSolid(grid, glm::scale(origin->transform, glm::vec3(origin->style.voxelSize)), filled),
      m_origin(std::move(origin)), m_look(grid, m_origin->style, previous ? &previous->m_look : nullptr, mayLag)
{}

VoxelScenery::Handle VoxelScenery::with(const std::shared_ptr<const VoxelGrid>& grid,
                                        const VoxelScenery* previous) const
{
    return std::make_shared<const VoxelScenery>(m_origin, grid, filled(), previous ? previous : this, true);
}

void VoxelScenery::draw(Frame& frame) const
{
    drawSurface(*m_look.surfaceForFrame(), *this, toWorld(), frame);
}

Footing VoxelScenery::footingAt(const Ray& ray) const
{
    const auto hit = voxelOn(ray, Camera::farPlane);
    return hit ? substances().of(grid().at(hit->cell)).material.surface : Footing::Plain;
}

float VoxelScenery::strengthWithin(const Bounds& box) const
{
    float strength = 0;
    voxelsIn(box).forEach([&](glm::ivec3 cell) {
        const Voxel voxel = grid().at(cell);
        if (!city::isSolid(voxel))
            return;
        const VoxelMaterial& material = substances().of(voxel).material;
        strength += m_origin->isIndestructible || material.indestructible
                        ? std::numeric_limits<float>::infinity()
                        : material.durability - static_cast<float>(wearOf(voxel)) / pointsPerDamage;
    });
    return strength;
}

std::optional<VoxelSource::Surface> VoxelScenery::trace(const Ray& ray, float reach) const
{
    const auto hit = voxelOn(ray, reach);
    const Voxel voxel = hit ? grid().at(hit->cell) : Voxel::Outdoors;
    if (!city::isSolid(voxel))
        return std::nullopt;
    const Substance& substance = substances().of(voxel);
    return Surface{hit->distance, directionOf(glm::vec3(hit->normal) * glm::mat3(toVoxels())), substance.meanColor,
                   substance.material.glow, substance.material.clearFromIndoors};
}

std::optional<Zone> VoxelScenery::zoneAt(glm::vec3 point) const
{
    const Voxel voxel = grid().at(glm::floor(transformPoint(toVoxels(), point)));
    return city::isSolid(voxel) ? std::nullopt : std::optional(zoneOf(voxel));
}

void VoxelDraft::draw(Frame& frame) const
{
    if (m_shown)
        m_shown->draw(frame);
}

std::shared_ptr<const Scenery> VoxelDraft::finish(Progress& progress) const
{
    VoxelScenery::Handle made = m_work(progress);
    if (!made || progress.isCancelled())
        return nullptr;
    progress.begin(Text::tr("Meshing voxels"), 1);
    made->meshed();
    return made;
}

} // namespace skerry::city
