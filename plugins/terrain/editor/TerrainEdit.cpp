#include "plugins/terrain/editor/TerrainEdit.h"

#include "plugins/terrain/runtime/TileFormat.h"

namespace skerry {

TerrainEdit::TerrainEdit(Workbench& bench, const LevelTerrain& terrain, const QString& text)
    : m_bench(bench), m_original(terrain), m_originalTiles(bench.document().level().entities.value(terrain.id).tiles),
      m_grounded(bench.document().level(), terrain), m_transaction(bench.document(), text),
      m_ground(terrain.scenery->sculpted()), m_shown(m_ground)
{}

Ground& TerrainEdit::change(const Area& samples)
{
    m_unshown.add(m_ground.heights.tilesUnder(samples));
    m_touched.add(m_unshown);
    return m_ground;
}

void TerrainEdit::restart()
{
    m_ground = m_original.scenery->sculpted();
    m_unshown = m_touched;
}

void TerrainEdit::show()
{
    const Tiles tiles =
        encodeTiles(m_ground, m_shown, m_original.scenery->pristine(), std::exchange(m_unshown, {}), Packing::Plain);
    m_shown = m_ground;
    for (auto tile = tiles.begin(); tile != tiles.end(); ++tile)
        m_replaced.insert(tile.key(), m_originalTiles.value(tile.key()));
    apply(tiles);
}

void TerrainEdit::commit()
{
    const TerrainScenery& original = *m_original.scenery;
    m_replaced.insert(encodeTiles(m_ground, original.sculpted(), original.pristine(), m_touched, Packing::Compressed));
    apply(m_replaced);
    m_transaction.commit();
}

void TerrainEdit::apply(const Tiles& tiles)
{
    if (!tiles.isEmpty() && findTerrain(m_bench, m_original.id))
        m_transaction.setTiles(m_original.id, tiles);
    if (const auto terrain = findTerrain(m_bench, m_original.id))
        m_grounded.follow(m_bench.document().level(), *terrain, m_transaction);
}

} // namespace skerry
