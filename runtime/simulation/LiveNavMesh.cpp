#include "runtime/simulation/LiveNavMesh.h"

#include "runtime/navigation/NavTileBuilder.h"

namespace skerry {

namespace {

/// Joins regions that touch, so that steady fire at one wall stays one entry.
void addRegion(std::vector<Bounds>& regions, const Bounds& region)
{
    const auto touching =
        std::ranges::find_if(regions, [&](const Bounds& other) { return other.grown(1).overlaps(region); });
    if (touching == regions.end())
        regions.push_back(region);
    else
        touching->add(region);
}

/// Time enough for a slow machine: a tick for each tile that may be stale, beside a start.
int ticksToRebuild(const std::vector<Bounds>& regions, float tileSize)
{
    float tiles = 0;
    for (const Bounds& region : regions)
        tiles += (region.size().x / tileSize + 2) * (region.size().z / tileSize + 2);
    return 4 + static_cast<int>(std::min(tiles, 2.0F * ticksPerSecond));
}

} // namespace

LiveNavMesh::LiveNavMesh(World& world)
{
    const std::shared_ptr<const NavMesh>& baked = world.playable().navMesh;
    mutableState().mesh = {baked, baked->tiles().key};
    m_input = {{}, navSettingsOf(world.level()).component, baked->tiles().area, baked->tiles().jumper};
    LiveNavMesh::readLevel(world);

    // The bake has every mark, those that begin disabled too.
    for (const auto& volume : m_volumes) {
        if (!world.isEnabled(volume.id))
            addRegion(mutableState().waiting, markedBoxOf(volume).bounds);
    }
    for (const auto& link : m_links) {
        for (const PlacedLink& way : world.isEnabled(link.id) ? std::vector<PlacedLink>() : leapsOf(link))
            addRegion(mutableState().waiting, {way.leap.from, way.leap.from});
    }
    takeMarks(world);
    mutableState().marks = m_marks;
    noteChanges(world);
    if (!state().waiting.empty()) {
        startRebuild(world);
        land(world);
    }
}

void LiveNavMesh::readLevel(const World& world)
{
    m_volumes = world.level().all<NavVolume>();
    m_links = world.level().all<NavLink>();
}

void LiveNavMesh::takeMarks(const World& world)
{
    m_input.volumes.clear();
    m_input.links.clear();
    m_marks.clear();
    for (const auto& volume : m_volumes) {
        if (!world.isEnabled(volume.id))
            continue;
        const MarkedBox& box = m_input.volumes.emplace_back(markedBoxOf(volume));
        m_marks.push_back({hashOf(box), box.bounds});
    }
    for (const auto& link : m_links) {
        for (const PlacedLink& way : world.isEnabled(link.id) ? leapsOf(link) : std::vector<PlacedLink>()) {
            m_input.links.push_back(way);
            m_marks.push_back({hashOf(way.leap), {way.leap.from, way.leap.from}});
        }
    }
    std::ranges::sort(m_marks, {}, &LiveNavState::Mark::content);
}

void LiveNavMesh::noteChanges(const World& world)
{
    for (const Bounds& region : world.changedRegions())
        addRegion(mutableState().waiting, region);
    constexpr int ticksBetweenMarkChecks = 6;
    if (world.ticks() % ticksBetweenMarkChecks != 0)
        return;
    takeMarks(world);
    std::vector<LiveNavState::Mark> changed;
    std::ranges::set_symmetric_difference(m_marks, state().marks, std::back_inserter(changed), {},
                                          &LiveNavState::Mark::content, &LiveNavState::Mark::content);
    for (const LiveNavState::Mark& mark : changed)
        addRegion(mutableState().waiting, mark.bounds);
    mutableState().marks = m_marks;
}

void LiveNavMesh::startRebuild(const World& world)
{
    LiveNavState& live = mutableState();
    live.building = std::exchange(live.waiting, {});
    live.ticksToLanding = ticksToRebuild(live.building, live.mesh->tiles().tileSize);
    takeMarks(world);
    NavInput input = m_input;
    input.sources = world.playable().stage.solids();
    const auto work = [input = std::move(input), regions = live.building, mesh = live.mesh.pointer()] {
        return rebuildNavMesh(*mesh, input, regions);
    };
    live.rebuild = {std::make_shared<const NavRebuild>(std::async(std::launch::async, work)), hashOf(live.building)};
}

void LiveNavMesh::land(World& world)
{
    LiveNavState& live = mutableState();
    const Result<std::shared_ptr<const NavMesh>> rebuilt = std::exchange(live.rebuild, {})->get();
    std::vector<Bounds> regions = std::exchange(live.building, {});
    if (!rebuilt) {
        qWarning("%s", qUtf8Printable(rebuilt.error().message));
        world.announce({.name = events::navMeshFailed, .message = rebuilt.error().message});
        return;
    }
    if (!(*rebuilt)->hasSamePolygonsAs(*live.mesh)) {
        ++live.revision;
        live.landed = std::move(regions);
    }
    live.mesh = {*rebuilt, (*rebuilt)->tiles().key};
    world.setNavMesh(*rebuilt);
}

void LiveNavMesh::tick(World& world)
{
    noteChanges(world);
    if (state().rebuild && --mutableState().ticksToLanding <= 0)
        land(world);
    if (!state().rebuild && !state().waiting.empty())
        startRebuild(world);
}

} // namespace skerry
