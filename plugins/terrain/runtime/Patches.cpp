#include "plugins/terrain/runtime/Patches.h"

#include <set>

namespace skerry {

namespace {

/// The most that the drawn ground may stray from the real one, as an angle seen from the camera.
constexpr float patchTolerance = 0.009F;

constexpr size_t mostCachedMeshes = 256;

/// Each sample that a level leaves out lies midway along one of its edges. This is the furthest from that middle.
float errorOfSkipping(const Excerpt<uint16_t>& heights, int step)
{
    const int down = step * heights.width;
    int worst = 0;
    const auto compare = [&](const uint16_t* middle, int along) {
        worst = std::max(worst, std::abs(2 * *middle - middle[-along] - middle[along]));
    };
    for (int row = 0; row <= cellsPerPatch; row += 2 * step) {
        for (int column = 0; column <= cellsPerPatch; column += 2 * step) {
            const uint16_t* kept = &heights.values[row * heights.width + column];
            if (column < cellsPerPatch)
                compare(kept + step, step);
            if (row < cellsPerPatch)
                compare(kept + down, down);
            if (column < cellsPerPatch && row < cellsPerPatch)
                compare(kept + down + step, down + step);
        }
    }
    return static_cast<float>(worst) / 2;
}

template <typename T>
bool variesIn(const Raster<T>& raster, const Area& area)
{
    if (raster.isBlank(area))
        return false;
    const std::vector<T> values = raster.read(area).values;
    return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
}

} // namespace

/// The walk down the tree for one frame.
class Patches::Choice {
public:
    Choice(const Patches& patches, const Ground& ground, const glm::mat4& toWorld, const Frame& frame)
        : m_patches(patches), m_ground(ground), m_toWorld(toWorld), m_frame(frame)
    {}

    void visit(const PatchPlace& place)
    {
        if (!m_frame.sees(patchAt(place)->bounds.transformed(m_toWorld)))
            return;
        if (isTooCoarse(place))
            m_patches.childrenOf(place).forEach([&](glm::ivec2 child) { visit({place.level - 1, child}); });
        else
            meshes.push_back(meshOf(place));
    }

    std::vector<MeshHandle> meshes;

private:
    const std::shared_ptr<const Patch>& patchAt(const PatchPlace& place) const
    {
        return m_patches.m_levels[place.level][place.index];
    }

    bool isTooCoarse(const PatchPlace& place) const
    {
        const Patch& patch = *patchAt(place);
        const float error = std::max(patch.errors[place.level] * glm::length(m_toWorld[1]),
                                     patch.pattern * static_cast<float>(place.step() - 1) * glm::length(m_toWorld[0]));
        return error > m_frame.camera().apparentDistance(patch.bounds.transformed(m_toWorld)) * patchTolerance;
    }

    /// The level that a place is drawn at, in view or not, if that is coarser than its own.
    int drawnLevelOf(const PatchPlace& place) const
    {
        if (m_patches.m_levels[place.level].area().within({place.index, place.index}).isEmpty())
            return place.level;
        int level = levelCount - 1;
        while (level > place.level && isTooCoarse({level, place.index >> (level - place.level)}))
            --level;
        return level;
    }

    MeshHandle meshOf(const PatchPlace& place) const
    {
        const auto beside = [&](int x, int z) { return drawnLevelOf({place.level, place.index + glm::ivec2(x, z)}); };
        const EdgeLevels edges{beside(-1, 0), beside(1, 0), beside(0, -1), beside(0, 1)};
        MeshCache& cache = *m_patches.m_cache;
        CachedMesh& cached = cache.meshes[{place.level, place.index.x, place.index.y}];
        if (cached.patch != patchAt(place) || cached.edges != edges)
            cached = {patchAt(place), edges, std::make_shared<const Mesh>(makePatchMesh(m_ground, place, edges))};
        cached.lastUse = cache.frames;
        return cached.mesh;
    }

    const Patches& m_patches;
    const Ground& m_ground;
    const glm::mat4& m_toWorld;
    const Frame& m_frame;
};

Patches::Patches(const Ground& ground)
{
    for (int level = 0; level < levelCount; ++level)
        m_levels[level] =
            Grid<std::shared_ptr<const Patch>>((ground.heights.size() - 2) / (cellsPerPatch << level) + 1);
    update(ground, {ground.heights.area()});
}

void Patches::update(const Ground& ground, const std::vector<Area>& changed)
{
    for (int level = 0; level < levelCount; ++level) {
        std::set<std::pair<int, int>> done;
        for (const Area& area : changed) {
            // Normals look one step further, and patches share their edges.
            const Area reached = area.grown((1 << level) + 1).inSquaresOf(cellsPerPatch << level);
            reached.within(m_levels[level].area()).forEach([&](glm::ivec2 index) {
                if (done.emplace(index.y, index.x).second)
                    m_levels[level].set(index,
                                        std::make_shared<const Patch>(level == 0 ? measureLeaf(ground, index)
                                                                                 : mergeChildren({level, index})));
            });
        }
    }
}

Patches::Patch Patches::measureLeaf(const Ground& ground, glm::ivec2 index)
{
    const Excerpt<uint16_t> heights = ground.heights.read(PatchPlace{0, index}.samples());
    const Area area = heights.area.within(ground.heights.area());
    uint16_t low = heights.values.front();
    uint16_t high = low;
    for (const uint16_t height : heights.values) {
        low = std::min(low, height);
        high = std::max(high, height);
    }
    Patch patch{{{area.first.x, low, area.first.y}, {area.last.x, high, area.last.y}}};
    for (int level = 1; level < levelCount; ++level)
        patch.errors[level] = patch.errors[level - 1] + errorOfSkipping(heights, 1 << (level - 1));
    if (variesIn(ground.holes, area))
        patch.pattern = 1.5F;
    else if (variesIn(ground.paint, area))
        patch.pattern = 0.45F;
    return patch;
}

Area Patches::childrenOf(const PatchPlace& place) const
{
    return Area{place.index * 2, place.index * 2 + 1}.within(m_levels[place.level - 1].area());
}

Patches::Patch Patches::mergeChildren(const PatchPlace& place) const
{
    Patch patch;
    childrenOf(place).forEach([&](glm::ivec2 index) {
        const Patch& child = *m_levels[place.level - 1][index];
        patch.bounds.add(child.bounds);
        patch.pattern = std::max(patch.pattern, child.pattern);
        for (int level = 0; level < levelCount; ++level)
            patch.errors[level] = std::max(patch.errors[level], child.errors[level]);
    });
    return patch;
}

Bounds Patches::bounds() const
{
    Bounds all;
    m_levels.back().area().forEach([&](glm::ivec2 index) { all.add(m_levels.back()[index]->bounds); });
    return all;
}

glm::vec2 Patches::heightsOfTile(glm::ivec2 tile) const
{
    static_assert(2 * cellsPerPatch == tileSide);
    const Bounds& bounds = m_levels[1][glm::min(tile, m_levels[1].area().last)]->bounds;
    return {bounds.min.y, bounds.max.y};
}

std::vector<MeshHandle> Patches::choose(const Ground& ground, const glm::mat4& toWorld, const Frame& frame) const
{
    ++m_cache->frames;
    Choice choice(*this, ground, toWorld, frame);
    m_levels.back().area().forEach([&](glm::ivec2 index) { choice.visit({levelCount - 1, index}); });
    auto& meshes = m_cache->meshes;
    while (meshes.size() > std::max(mostCachedMeshes, choice.meshes.size()))
        meshes.erase(std::ranges::min_element(meshes, {}, [](const auto& entry) { return entry.second.lastUse; }));
    return std::move(choice.meshes);
}

} // namespace skerry
