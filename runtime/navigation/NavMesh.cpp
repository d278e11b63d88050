#include "runtime/navigation/NavMesh.h"

#include <tbb/parallel_for.h>

namespace skerry {

namespace {

using Layers = std::vector<std::shared_ptr<const NavLayer>>;

Result<Layers> makeLayers(size_t count, const auto& make)
{
    std::vector<Result<std::shared_ptr<const NavLayer>>> made(count, nullptr);
    tbb::parallel_for(size_t{0}, count, [&](size_t size) { made[size] = make(size); });
    Layers layers;
    for (const auto& layer : made) {
        if (!layer)
            return layer.error();
        layers.push_back(*layer);
    }
    return layers;
}

} // namespace

Result<std::shared_ptr<const NavMesh>> NavMesh::link(NavTiles tiles)
{
    const auto linkLayer = [&](size_t size) {
        std::vector<QByteArray> walkable;
        for (const NavTile& tile : tiles.tiles) {
            if (!tile.data[size].isEmpty())
                walkable.push_back(tile.data[size]);
        }
        return NavLayer::link(walkable, tiles.tileSize);
    };
    SKERRY_TRY(layers, makeLayers(tiles.sizes.size(), linkLayer));
    auto mesh = std::make_shared<NavMesh>();
    mesh->m_layers = std::move(layers);
    mesh->m_tiles = std::move(tiles);
    return mesh;
}

Result<std::shared_ptr<const NavMesh>> NavMesh::with(const NavTiles& newer) const
{
    const auto changeLayer = [&](size_t size) -> Result<std::shared_ptr<const NavLayer>> {
        std::vector<NavLayer::Replacement> replacements;
        for (const NavTile& tile : newer.tiles) {
            const NavTile* old = m_tiles.find(tile.position);
            if (tile.data[size] != (old ? old->data[size] : QByteArray()))
                replacements.push_back({tile.position, tile.data[size]});
        }
        if (replacements.empty())
            return m_layers[size];
        return m_layers[size]->with(replacements);
    };
    SKERRY_TRY(layers, makeLayers(m_layers.size(), changeLayer));
    auto mesh = std::make_shared<NavMesh>();
    mesh->m_layers = std::move(layers);
    mesh->m_tiles = {hashOf(m_tiles.key, newer.key), m_tiles.tileSize, m_tiles.sizes, m_tiles.jumper, m_tiles.area};
    std::ranges::set_union(newer.tiles, m_tiles.tiles, std::back_inserter(mesh->m_tiles.tiles), {}, &NavTile::order,
                           &NavTile::order);
    return mesh;
}

SizeClass NavMesh::sizeFor(float height) const
{
    const auto nearest = std::ranges::min_element(
        m_tiles.sizes, {}, [&](const AgentSize& size) { return std::abs(size.height - height); });
    return static_cast<SizeClass>(nearest - m_tiles.sizes.begin());
}

} // namespace skerry
