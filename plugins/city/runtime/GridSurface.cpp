#include "plugins/city/runtime/GridSurface.h"

#include "plugins/city/runtime/FarMeshes.h"

#include <tbb/parallel_for.h>

#include <set>

namespace skerry::city {

namespace {

constexpr float districtMetres = 32;

/// One light for the glowing faces in each cube of a few metres.
std::vector<PointLight> lightsOf(const std::vector<Quad>& quads, const SurfaceStyle& style)
{
    struct Cluster {
        glm::vec3 place{};
        glm::vec3 color{};
        float area = 0;
    };
    constexpr float clusterMetres = 6;
    std::map<std::array<int, 3>, Cluster> clusters;
    for (const Quad& quad : quads) {
        const Substance& substance = style.substances->of(quad.voxel);
        if (substance.material.glow < 0.95F)
            continue;
        const float area = static_cast<float>(quad.area()) * style.voxelSize * style.voxelSize;
        const glm::vec3 place = quad.bounds().center() + glm::vec3(faceNormals[quad.face]) * (1.2F / style.voxelSize);
        const glm::ivec3 key = glm::floor(quad.bounds().center() * style.voxelSize / clusterMetres);
        Cluster& cluster = clusters[{key.x, key.y, key.z}];
        cluster = {cluster.place + place * area, cluster.color + substance.meanColor * area, cluster.area + area};
    }
    std::vector<PointLight> lights;
    for (const auto& [key, cluster] : clusters) {
        if (cluster.area > 0.5F)
            lights.push_back({cluster.place / cluster.area, cluster.color / cluster.area * 0.8F, std::min(13.0F, 8 + cluster.area)});
    }
    return lights;
}

} // namespace

const MeshHandle& GridSurface::Interior::mesh(const SurfaceStyle& style) const
{
    std::call_once(m_isMeshed, [&] {
        size_t count = 0;
        for (const auto& patch : m_patches)
            count += patch->walls.size();
        QuadMesh made(*style.substances, style.voxelSize, count);
        for (const auto& patch : m_patches) {
            for (const Quad& quad : patch->walls)
                made.add(quad);
        }
        m_mesh = made.finish();
    });
    return m_mesh;
}

GridSurface::GridSurface(std::shared_ptr<const VoxelGrid> grid, SurfaceStyle style, const GridSurface* previous)
    : m_grid(std::move(grid)), m_style(std::move(style))
{
    if (previous && previous->m_style == m_style && previous->m_grid->chunks() == m_grid->chunks()) {
        m_stacks = previous->m_stacks;
        m_districts = previous->m_districts;
        m_interiors = previous->m_interiors;
    } else {
        previous = nullptr;
        m_stacks.assign(m_grid->stackCount(), std::make_shared<const Patches>());
    }
    const std::vector<int> stale = staleStacks(previous);
    std::vector<Patches> remeshed(stale.size());
    tbb::parallel_for(size_t{0}, stale.size(), [&](size_t i) { remeshed[i] = meshStack(stale[i]); });

    std::map<Zone, Patches> changedZones;
    std::vector<int> changedOutside;
    const auto patchesOf = [&](Zone zone) -> Patches& {
        const Interior* before = interior(zone);
        return changedZones.contains(zone) ? changedZones[zone] : changedZones[zone] = before ? before->patches() : Patches();
    };
    for (size_t i = 0; i < stale.size(); ++i) {
        const auto forEachOnlyIn = [&](const Patches& these, const Patches& others, const auto& visit) {
            for (const auto& patch : these) {
                if (std::ranges::find(others, patch) != others.end())
                    continue;
                if (patch->zone == Zone::Outdoors)
                    changedOutside.push_back(stale[i]);
                else
                    visit(patch);
            }
        };
        forEachOnlyIn(*m_stacks[stale[i]], remeshed[i], [&](const auto& patch) { std::erase(patchesOf(patch->zone), patch); });
        forEachOnlyIn(remeshed[i], *m_stacks[stale[i]], [&](const auto& patch) { patchesOf(patch->zone).push_back(patch); });
        m_stacks[stale[i]] = std::make_shared<const Patches>(std::move(remeshed[i]));
    }
    for (auto& [zone, patches] : changedZones)
        m_interiors[zone] = std::make_shared<const Interior>(std::move(patches));
    remakeDistricts(changedOutside);
}

std::vector<int> GridSurface::staleStacks(const GridSurface* previous) const
{
    std::set<int> stale;
    for (int stack = 0; stack < m_grid->stackCount(); ++stack) {
        if (previous && previous->m_grid->stackAt(stack) == m_grid->stackAt(stack))
            continue;
        for (const glm::ivec3& normal : faceNormals) {
            if (const glm::ivec2 place = m_grid->placeOf(stack) + fromAbove(normal); fromAbove(m_grid->chunks()).contains(place))
                stale.insert(m_grid->indexOf(place));
        }
    }
    return {stale.begin(), stale.end()};
}

/// Keeps the patches that come out as they were, so that their meshes can stay too.
GridSurface::Patches GridSurface::meshStack(int stack) const
{
    std::vector<Quad> quads;
    quads.reserve(2048);
    m_grid->forEachChunkAt(m_grid->placeOf(stack), [&](glm::ivec3 place, const ChunkHandle&) { meshChunk(*m_grid, place, quads); });
    std::map<Zone, Patch> byZone;
    for (const Quad& quad : quads) {
        Patch& patch = byZone[quad.seenFrom];
        patch.zone = quad.seenFrom;
        (quad.isPortal() ? patch.portals : patch.walls).push_back(quad);
    }
    Patches patches;
    const Patches& before = *m_stacks[stack];
    for (const auto& entry : byZone) {
        const auto same = std::ranges::find_if(before, [&](const auto& patch) { return *patch == entry.second; });
        patches.push_back(same != before.end() ? *same : std::make_shared<const Patch>(entry.second));
    }
    return patches;
}

void GridSurface::remakeDistricts(const std::vector<int>& stacks)
{
    const int side = std::max(1, static_cast<int>(districtMetres / m_style.voxelSize / chunkSide));
    const Rect all = fromAbove(m_grid->chunks());
    const glm::ivec2 counts = (all.size() + side - 1) / side;
    m_districts.resize(static_cast<size_t>(counts.x) * counts.y, std::make_shared<const District>());
    std::set<int> distinct;
    for (const int stack : stacks) {
        const glm::ivec2 place = (m_grid->placeOf(stack) - all.min) / side;
        distinct.insert(place.y * counts.x + place.x);
    }
    const std::vector<int> stale(distinct.begin(), distinct.end());
    tbb::parallel_for(size_t{0}, stale.size(), [&](size_t i) {
        const glm::ivec2 first = all.min + glm::ivec2(stale[i] % counts.x, stale[i] / counts.x) * side;
        m_districts[stale[i]] = makeDistrict(Rect{first, first + side}.within(all));
    });
}

std::shared_ptr<const GridSurface::District> GridSurface::makeDistrict(const Rect& stacks) const
{
    auto district = std::make_shared<District>();
    std::vector<Quad> quads;
    stacks.forEach([&](glm::ivec2 place) {
        const Patches& patches = *m_stacks[m_grid->indexOf(place)];
        if (patches.empty() || patches[0]->zone != Zone::Outdoors)
            return;
        quads.insert(quads.end(), patches[0]->walls.begin(), patches[0]->walls.end());
        district->portals.insert(district->portals.end(), patches[0]->portals.begin(), patches[0]->portals.end());
    });
    QuadMesh whole(*m_style.substances, m_style.voxelSize, quads.size());
    for (const Quad& quad : quads)
        whole.add(quad);
    district->meshes.push_back(whole.finish());
    district->bounds = district->meshes[0]->bounds;
    district->lights = lightsOf(quads, m_style);
    for (const Quad& portal : district->portals)
        district->bounds.add(quads.emplace_back(portal).bounds());
    if (m_style.hasFarMeshes)
        std::ranges::copy(makeFarMeshes(*m_grid, stacks, quads, *m_style.substances, m_style.voxelSize), std::back_inserter(district->meshes));
    return district;
}

const GridSurface::Interior* GridSurface::interior(Zone zone) const
{
    const auto found = m_interiors.find(zone);
    return found == m_interiors.end() ? nullptr : found->second.get();
}

} // namespace skerry::city
