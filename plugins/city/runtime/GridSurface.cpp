#include "plugins/city/runtime/GridSurface.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

#include <set>

namespace skerry::city {

namespace {

constexpr float blockMetres = 16;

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
            lights.push_back({cluster.place / cluster.area, cluster.color / cluster.area * 0.8F,
                              std::min(13.0F, 8 + cluster.area) * (quads[0].seenFrom == Zone::Outdoors ? 1 : 0.6F)});
    }
    return lights;
}

} // namespace

const GridSurface::Interior::Look& GridSurface::Interior::look(const SurfaceStyle& style) const
{
    std::call_once(m_isMeshed, [&] {
        std::vector<Quad> quads;
        for (const auto& patch : m_patches)
            quads.insert(quads.end(), patch->walls.begin(), patch->walls.end());
        QuadMesh made(*style.substances, style.voxelSize, quads.size());
        for (const Quad& quad : quads)
            made.add(quad);
        m_look = {made.finish(), lightsOf(quads, style)};
    });
    return m_look;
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
        return changedZones.contains(zone) ? changedZones[zone]
                                           : changedZones[zone] = before ? before->patches() : Patches();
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
        forEachOnlyIn(*m_stacks[stale[i]], remeshed[i],
                      [&](const auto& patch) { std::erase(patchesOf(patch->zone), patch); });
        forEachOnlyIn(remeshed[i], *m_stacks[stale[i]],
                      [&](const auto& patch) { patchesOf(patch->zone).push_back(patch); });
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
            if (const glm::ivec2 place = m_grid->placeOf(stack) + fromAbove(normal);
                fromAbove(m_grid->chunks()).contains(place))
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
    m_grid->forEachChunkAt(m_grid->placeOf(stack),
                           [&](glm::ivec3 place, const ChunkHandle&) { meshChunk(*m_grid, place, quads); });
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
    const int side = std::max(1, static_cast<int>(blockMetres / m_style.voxelSize / chunkSide));
    const Rect all = fromAbove(m_grid->chunks());
    const glm::ivec2 counts = (all.size() + 2 * side - 1) / (2 * side);
    m_districts.resize(static_cast<size_t>(counts.x) * counts.y, std::make_shared<const District>());
    std::map<int, std::bitset<4>> staleBlocks;
    for (const int stack : stacks) {
        const glm::ivec2 block = (m_grid->placeOf(stack) - all.min) / side;
        staleBlocks[block.y / 2 * counts.x + block.x / 2].set(block.y % 2 * 2 + block.x % 2);
    }
    tbb::parallel_for_each(staleBlocks, [&](const std::pair<const int, std::bitset<4>>& stale) {
        const glm::ivec2 first = all.min + glm::ivec2(stale.first % counts.x, stale.first / counts.x) * (2 * side);
        District district{{}, m_districts[stale.first]->blocks, {}};
        district.blocks.resize(4, std::make_shared<const Block>());
        for (int i = 0; i < 4; ++i) {
            if (const glm::ivec2 corner = first + glm::ivec2(i % 2, i / 2) * side; stale.second[i])
                district.blocks[i] = makeBlock(Rect{corner, corner + side}.within(all));
            district.bounds.add(district.blocks[i]->bounds);
        }
        if (const Rect square = Rect{first, first + 2 * side}.within(all); m_style.hasFarMeshes)
            district.far = makeFarMeshes(std::span(farLevels).subspan(1), *m_grid, square, outerQuads(square),
                                         *m_style.substances, m_style.voxelSize);
        m_districts[stale.first] = std::make_shared<const District>(std::move(district));
    });
}

std::vector<Quad> GridSurface::outerQuads(const Rect& stacks) const
{
    std::vector<Quad> quads;
    stacks.forEach([&](glm::ivec2 place) {
        const Patches& patches = *m_stacks[m_grid->indexOf(place)];
        if (patches.empty() || patches[0]->zone != Zone::Outdoors)
            return;
        quads.insert(quads.end(), patches[0]->walls.begin(), patches[0]->walls.end());
        quads.insert(quads.end(), patches[0]->portals.begin(), patches[0]->portals.end());
    });
    return quads;
}

std::shared_ptr<const GridSurface::Block> GridSurface::makeBlock(const Rect& stacks) const
{
    auto block = std::make_shared<Block>();
    const std::vector<Quad> quads = outerQuads(stacks);
    QuadMesh whole(*m_style.substances, m_style.voxelSize, quads.size());
    for (const Quad& quad : quads) {
        block->bounds.add(quad.bounds());
        if (quad.isPortal())
            block->portals.push_back(quad);
        else
            whole.add(quad);
    }
    block->whole = whole.finish();
    block->lights = lightsOf(quads, m_style);
    if (m_style.hasFarMeshes)
        block->far = makeFarMeshes(std::span(farLevels).first(1), *m_grid, stacks, quads, *m_style.substances,
                                   m_style.voxelSize);
    return block;
}

const GridSurface::Interior* GridSurface::interior(Zone zone) const
{
    const auto found = m_interiors.find(zone);
    return found == m_interiors.end() ? nullptr : found->second.get();
}

} // namespace skerry::city
