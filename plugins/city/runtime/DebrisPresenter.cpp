#include "plugins/city/runtime/DebrisPresenter.h"

#include "runtime/simulation/World.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry::city {

namespace {

constexpr size_t mostLumps = 40;
constexpr size_t mostChips = 300;
constexpr size_t mostChipsAtOnce = 48;
constexpr float chipSeconds = 2;
constexpr float lumpSeconds = 5;

/// Halves a piece until the parts are small enough to tumble, or there are as many as there is room for.
std::vector<Shards> breakUp(Shards piece, size_t room)
{
    constexpr int longestSide = 12;
    std::vector<Shards> whole;
    std::deque<Shards> parts;
    parts.push_back(std::move(piece));
    for (; !parts.empty(); parts.pop_front()) {
        Shards& part = parts.front();
        const Box box = boxAround(part);
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int i) { return box.size()[i]; });
        if (box.size()[axis] <= longestSide || whole.size() + parts.size() >= room) {
            whole.push_back(std::move(part));
            continue;
        }
        const int middle = box.min[axis] + box.size()[axis] / 2;
        const auto high =
            std::partition(part.begin(), part.end(), [&](const Shard& shard) { return shard.cell[axis] < middle; });
        parts.emplace_back(part.begin(), high);
        parts.emplace_back(high, part.end());
    }
    return whole;
}

MeshHandle meshOfLump(const Shards& shards, const Box& box, const SurfaceStyle& style)
{
    const VoxelGrid blank(box);
    GridDraft draft(blank);
    for (const Shard& shard : shards)
        draft.set(shard.cell, shard.voxel);
    const VoxelGrid grid = draft.finish();
    std::vector<Quad> quads;
    grid.forEachChunk([&](glm::ivec3 place, const ChunkHandle&) { meshChunk(grid, place, quads); });
    QuadMesh mesh(*style.substances, style.voxelSize, quads.size());
    for (const Quad& quad : quads)
        mesh.add(quad);
    return mesh.finish();
}

} // namespace

DebrisPresenter::DebrisPresenter() : m_chipMaterial(std::make_shared<const Material>(Material{.castsShadow = false}))
{
    Mesh cube;
    for (uint8_t face = 0; face < 6; ++face) {
        const auto corners = cornersOf(Quad{{}, {1, 1, 1}, face}.bounds(), face);
        cube.addTriangle({corners[0] - 0.5F, corners[1] - 0.5F, corners[2] - 0.5F});
        cube.addTriangle({corners[0] - 0.5F, corners[2] - 0.5F, corners[3] - 0.5F});
    }
    m_cube = std::make_shared<const Mesh>(std::move(cube));
}

void DebrisPresenter::react(const World& world, const Event& event)
{
    if (event.name == events::restarted) {
        m_lumps.clear();
        m_chips.clear();
        m_world.reset();
    }
    if (event.name != crumbled)
        return;
    if (std::exchange(m_heardTick, world.ticks()) != world.ticks())
        m_heard = 0;
    if (const auto& collapses = world.system<Destruction>().collapses(); m_heard < collapses.size())
        drop(world, collapses[m_heard++]);
}

void DebrisPresenter::drop(const World& world, const Collapse& collapse)
{
    const VoxelScenery& scenery = *collapse.scenery;
    scatter(world, collapse.destroyed, scenery.substances(), scenery.toWorld(), collapse.push,
            collapse.destroyed.size() > 20 ? 6 : 2);
    for (const Shards& piece : collapse.fallen) {
        if (piece.size() < 3 || m_lumps.size() >= mostLumps) {
            scatter(world, piece, scenery.substances(), scenery.toWorld(), collapse.push, 1);
            continue;
        }
        for (Shards& part : breakUp(piece, mostLumps - m_lumps.size()))
            addLump(collapse, std::move(part));
    }
}

void DebrisPresenter::addLump(const Collapse& collapse, Shards shards)
{
    if (!m_world)
        m_world.emplace();
    const glm::mat4& toWorld = collapse.scenery->toWorld();
    const Box box = boxAround(shards);
    const glm::vec3 middle = transformPoint(toWorld, boundsOf(box).center());
    const glm::vec3 sideways = glm::normalize(glm::vec3(toWorld[0]));
    const glm::vec3 upright = glm::normalize(glm::vec3(toWorld[1]));
    const glm::mat4 place({sideways, 0}, {upright, 0}, {glm::cross(sideways, upright), 0}, {middle, 1});
    const glm::mat4 fromVoxels = glm::inverse(place) * toWorld;

    // A little small, so that it does not wedge in the hole that it has left.
    const glm::vec3 size = glm::max(boundsOf(box).transformed(fromVoxels).size() * 0.85F, 0.1F);
    const glm::vec3 velocity = directionOf(middle - collapse.push) * m_random.between(0.3F, 1.2F);
    const auto body = m_world->add(place, size, velocity, m_random.inDisc(2.5F / std::max(1.0F, glm::length(size))));
    MeshHandle mesh = meshOfLump(shards, box, collapse.scenery->origin().style);
    m_lumps.push_back({body, fromVoxels, std::move(mesh), collapse.scenery->origin().style.substances,
                       std::move(shards), lumpSeconds * m_random.between(0.8F, 1)});
}

void DebrisPresenter::scatter(const World& world, const Shards& shards, const Substances& substances,
                              const glm::mat4& toWorld, glm::vec3 from, float speed)
{
    constexpr float farthestFall = 25;
    const size_t count = std::min(mostChipsAtOnce, shards.size() + 2);
    const float size = glm::length(glm::vec3(toWorld[1])) * (shards.size() > count ? 1.2F : 0.6F);
    for (size_t i = 0; i < count; ++i) {
        const Shard& shard = shards[i * shards.size() / count];
        const Substance& substance = substances.of(shard.voxel);
        const glm::vec3 position = transformPoint(toWorld, glm::vec3(shard.cell) + 0.5F);
        const glm::vec3 velocity =
            (directionOf(position - from) * m_random.between(-0.5F, 1) + m_random.inDisc(0.5F) + up * 0.5F) * speed;
        const Ray down{position + flattened(velocity) * 0.4F, -up};
        const float floor = position.y - world.collision().raycast(down, farthestFall).value_or(farthestFall);
        m_chips.push_back({position, velocity, directionOf(m_random.inDisc(1) + up * 0.3F), substance.meanColor,
                           substance.material.glow, size * m_random.between(0.5F, 1), floor,
                           m_random.between(0, 0.6F)});
    }
    while (m_chips.size() > mostChips)
        m_chips.pop_front();
}

void DebrisPresenter::advance(const World& world, float seconds)
{
    for (Chip& chip : m_chips) {
        chip.age += seconds;
        chip.velocity.y -= gravity * seconds;
        chip.position += chip.velocity * seconds;
        if (const float rest = chip.floor + chip.size / 2; chip.position.y < rest && chip.velocity.y < 0) {
            chip.position.y = rest;
            chip.velocity *= glm::vec3(0.5F, -0.3F, 0.5F);
        }
    }
    std::erase_if(m_chips, [](const Chip& chip) { return chip.age >= chipSeconds; });
    if (m_lumps.empty())
        return;

    m_world->step(seconds, world.playable().stage.solids());
    std::erase_if(m_lumps, [&](Lump& lump) {
        // The harder it lands, the sooner it falls apart.
        const float speed = -m_world->velocityOf(lump.body).y;
        if (const float jolt = std::exchange(lump.fallSpeed, speed) - speed; jolt > 0.7F)
            lump.secondsLeft = std::min(lump.secondsLeft, 2.5F / jolt);
        lump.secondsLeft -= seconds;
        if (lump.secondsLeft > 0)
            return false;
        const glm::mat4 place = m_world->placeOf(lump.body);
        scatter(world, lump.shards, *lump.substances, place * lump.fromVoxels, place[3], 2);
        m_world->remove(lump.body);
        return true;
    });
}

void DebrisPresenter::draw(const World& world, float blend, Frame& frame)
{
    const float now = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    if (const float seconds = now - std::exchange(m_seconds, now); seconds > 1e-4F)
        advance(world, std::min(seconds, 0.1F));
    for (const Lump& lump : m_lumps)
        frame.add(lump.mesh, lump.substances->material(), {m_world->placeOf(lump.body) * lump.fromVoxels});
    for (const Chip& chip : m_chips) {
        const float size = chip.size * std::min(1.0F, 3 * (chipSeconds - chip.age));
        const glm::mat4 turned = glm::rotate(glm::translate(glm::mat4(1), chip.position),
                                             4 * (chip.position.x + chip.position.z), chip.axis);
        frame.add(m_cube, m_chipMaterial,
                  {.transform = glm::scale(turned, glm::vec3(size)), .tint = {chip.color, 1}, .glow = chip.glow});
    }
}

} // namespace skerry::city
