#include "plugins/city/runtime/Destruction.h"

#include "plugins/city/runtime/CityScenery.h"
#include "plugins/city/runtime/Scars.h"
#include "plugins/city/runtime/Support.h"
#include "plugins/city/runtime/VoxelObject.h"
#include "runtime/simulation/World.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry::city {

namespace {

/// A hash of the damage alone, which a hit can keep up by looking only at the chunks that it changes.
Hash withChunkChanged(Hash damage, glm::ivec3 place, const Chunk& before, const Chunk& now)
{
    return Hash{static_cast<uint64_t>(damage) ^ static_cast<uint64_t>(hashOf(place, before.hash)) ^
                static_cast<uint64_t>(hashOf(place, now.hash))};
}

Wreckage wreck(const VoxelScenery& scenery, const Toughness& toughness, const Blow& blow)
{
    const float voxelSize = glm::length(glm::vec3(scenery.toWorld()[1]));
    if (blow.radius > 0)
        return blastVoxels(scenery.grid(), toughness, transformPoint(scenery.toVoxels(), blow.point),
                           blow.radius / voxelSize, blow.amount);
    const float slack = 0.01F + 0.04F * voxelSize;
    const auto hit = scenery.voxelOn({blow.point - blow.direction * slack, blow.direction}, 3 * slack);
    return hit ? hitVoxel(scenery.grid(), toughness, hit->cell, blow.amount) : Wreckage();
}

/// Where the shape of two grids of the same extent differs.
Bounds reshapedBetween(const VoxelScenery& before, const VoxelGrid& now)
{
    Box box;
    for (const glm::ivec3& place : differingChunks(before.grid(), now)) {
        if (before.grid().chunk(place).shape != now.chunk(place).shape)
            box.add(wholeChunk.moved(place * chunkSide));
    }
    return boundsOf(box).transformed(before.toWorld());
}

} // namespace

PropertyTable<Shield> Shield::table()
{
    return PropertyTable<Shield>("indestructible", Text::tr("A box in which no voxel can be damaged or fall."))
        .vector3("size", &Shield::size, {0.1F, 2000, "m"}, Text::tr("Around this entity."));
}

Destruction::Destruction(World& world)
{
    for (const auto& [id, entity] : world.level().entities.asKeyValueRange()) {
        for (const QString& component : {typeOf<City>().name, typeOf<VoxelObject>().name}) {
            if (!entity.components.contains(component))
                continue;
            m_caches.push_back({id, component});
            const bool isNew = component == typeOf<City>().name && entity.get<City>().newSeedEachGame;
            mutableState().volumes.push_back({isNew ? world.random().below(1'000'000'000) : -1});
        }
    }
    Destruction::restored(world);
}

void Destruction::restored(World& world)
{
    m_shields = world.level().all<Shield>();
    m_collapses.clear();
    for (size_t i = 0; i < m_caches.size(); ++i)
        bringIntoStep(world, m_caches[i], mutableState().volumes[i]);
}

void Destruction::bringIntoStep(World& world, Cache& cache, DestructionState::Volume& volume)
{
    // Scenery that this did not put there comes from the level, which has been tuned.
    const auto staged = VoxelScenery::shownBy(world.playable().stage.find(cache.entity, cache.component));
    if (staged && staged != cache.current) {
        cache.authored = cache.current = staged;
        cache.pristine = nullptr;
    }
    if (!cache.authored)
        return;

    const bool hasOwnSeed = volume.seed >= 0 && cache.authored->origin().city;
    if (!cache.pristine || (hasOwnSeed && cache.pristine->origin().city->seed != volume.seed)) {
        cache.pristine = cache.authored;
        if (VoxelOrigin origin = cache.authored->origin(); hasOwnSeed) {
            origin.city->seed = volume.seed;
            Progress unwatched;
            cache.pristine = buildCity(std::move(origin), cache.current.get(), unwatched);
        }
        cache.pristineHash = cache.pristine->grid().hash();
    }
    if (std::exchange(volume.pristine, cache.pristineHash) != cache.pristineHash)
        volume.grid = {};

    const auto wanted = volume.grid ? volume.grid.pointer() : cache.pristine->sharedGrid();
    if (wanted == cache.current->sharedGrid())
        return;
    const Bounds changed = reshapedBetween(*cache.current, *wanted);
    cache.current = cache.pristine->with(wanted, cache.current.get());
    world.setScenery(cache.entity, cache.component, cache.current, changed);
}

Toughness Destruction::toughnessOf(const World& world, const VoxelScenery& scenery) const
{
    Toughness toughness{scenery.substances(), scenery.filled().min.y};
    for (const Placed<Shield>& shield : m_shields) {
        const glm::mat4 cube = glm::scale(shield.transform, shield.component.size / 2.0F);
        if (world.isEnabled(shield.id) &&
            Bounds{glm::vec3(-1), glm::vec3(1)}.transformed(cube).overlaps(scenery.bounds()))
            toughness.shields.push_back(glm::inverse(cube) * scenery.toWorld());
    }
    return toughness;
}

void Destruction::receive(World& world, const Blow& blow)
{
    for (size_t i = 0; i < m_caches.size(); ++i) {
        const VoxelScenery::Handle& scenery = m_caches[i].current;
        if (scenery && !scenery->origin().isIndestructible &&
            scenery->bounds().distanceTo(blow.point) <= blow.radius + 0.1F && world.isEnabled(m_caches[i].entity))
            damage(world, i, blow);
    }
}

void Destruction::damage(World& world, size_t index, const Blow& blow)
{
    Cache& cache = m_caches[index];
    const Toughness toughness = toughnessOf(world, *cache.current);
    Wreckage wreckage = wreck(*cache.current, toughness, blow);
    if (wreckage.changes.empty())
        return;

    Shared<VoxelGrid>& state = mutableState().volumes[index].grid;
    const auto grid = std::make_shared<VoxelGrid>(cache.current->grid());
    Hash hash = state.hash();
    const auto apply = [&](const GridDraft::Changes& changes) {
        for (const auto& [place, chunk] : changes) {
            hash = withChunkChanged(hash, place, grid->chunk(place), chunk ? *chunk : Chunk::empty());
            grid->setChunk(place, chunk);
        }
    };
    apply(wreckage.changes);

    Collapse collapse{cache.current, blow.point - blow.direction * 0.3F, std::move(wreckage.destroyed)};
    collapse.fallen = findLoosePieces(*grid, toughness, collapse.destroyed);
    GridDraft draft(*grid);
    Shards gone = collapse.destroyed;
    for (const Shards& piece : collapse.fallen) {
        for (const Shard& shard : piece)
            draft.set(shard.cell, airInPlaceOf(shard.cell, *grid, draft));
        gone.insert(gone.end(), piece.begin(), piece.end());
    }
    apply(draft.changes());
    apply(openToTheSky(*grid, gone));

    state = {grid, hash};
    cache.current = cache.current->with(grid);
    world.setScenery(cache.entity, cache.component, cache.current,
                     boundsOf(boxAround(gone)).transformed(cache.current->toWorld()));
    if (!collapse.destroyed.empty())
        announce(world, blow, cache.entity, std::move(collapse));
}

void Destruction::announce(World& world, const Blow& blow, const EntityId& entity, Collapse collapse)
{
    if (std::exchange(m_collapsesTick, world.ticks()) != world.ticks())
        m_collapses.clear();
    size_t count = collapse.destroyed.size();
    for (const Shards& piece : collapse.fallen)
        count += piece.size();
    const VoxelMaterial& material =
        collapse.scenery->substances().of(collapse.destroyed[collapse.destroyed.size() / 2].voxel).material;
    world.announce({.name = crumbled,
                    .position = blow.point,
                    .sound = material.sound,
                    .amount = static_cast<float>(count),
                    .footing = material.surface,
                    .entity = entity,
                    .other = blow.attacker});
    m_collapses.push_back(std::move(collapse));
}

QJsonObject Destruction::progress(const World& /*world*/) const
{
    QJsonObject saved;
    for (size_t i = 0; i < m_caches.size(); ++i) {
        const DestructionState::Volume& volume = state().volumes[i];
        QJsonObject fields;
        if (volume.seed >= 0)
            fields["seed"] = volume.seed;
        if (volume.grid)
            fields["scars"] = writeScars(m_caches[i].pristine->grid(), *volume.grid);
        if (!fields.isEmpty())
            saved[m_caches[i].entity.text() + '/' + m_caches[i].component] = fields;
    }
    return saved;
}

bool Destruction::resume(World& world, const QJsonObject& progress)
{
    for (size_t i = 0; i < m_caches.size(); ++i) {
        Cache& cache = m_caches[i];
        DestructionState::Volume& volume = mutableState().volumes[i];
        const QJsonObject fields = progress[cache.entity.text() + '/' + cache.component].toObject();
        if (volume.seed >= 0)
            volume.seed = std::max(0, fields["seed"].toInt(volume.seed));
        bringIntoStep(world, cache, volume);
        if (!cache.pristine || !fields.contains("scars"))
            continue;
        const VoxelGrid& pristine = cache.pristine->grid();
        auto grid = readScars(pristine, fields["scars"].toString());
        if (!grid)
            return false;
        Hash hash{};
        for (const glm::ivec3& place : differingChunks(pristine, *grid))
            hash = withChunkChanged(hash, place, pristine.chunk(place), grid->chunk(place));
        volume.grid = {std::make_shared<const VoxelGrid>(*std::move(grid)), hash};
        bringIntoStep(world, cache, volume);
    }
    return true;
}

} // namespace skerry::city
