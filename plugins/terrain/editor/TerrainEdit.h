#pragma once

#include "plugins/terrain/editor/GroundedEntities.h"

namespace skerry {

/// One undo step on a terrain. It stores only the tiles that it changes, and takes along what stands on the ground.
/// Like any transaction, it is taken back unless committed.
class TerrainEdit {
public:
    TerrainEdit(Workbench& bench, const LevelTerrain& terrain, const QString& text);

    /// As it was when the edit began.
    const LevelTerrain& original() const { return m_original; }

    const Ground& ground() const { return m_ground; }

    /// Only the given samples may be changed.
    Ground& change(const Area& samples);

    /// Back to the original ground.
    void restart();

    /// For changes of other kinds in the same step.
    Transaction& transaction() { return m_transaction; }

    /// Puts the changes so far into the level.
    void show();
    void commit();

private:
    void apply(const Tiles& tiles);

    Workbench& m_bench;
    LevelTerrain m_original;
    TileSet m_originalTiles;
    GroundedEntities m_grounded;
    Transaction m_transaction;
    Ground m_ground;
    Ground m_shown;
    Area m_touched; ///< In tiles, as is the next.
    Area m_unshown;
    Tiles m_replaced; ///< The original bytes of each tile that has been shown.
};

} // namespace skerry
