#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace skerry {

/// Painted data, such as sculpted ground: files that lie beside the level, by name. Their owner compresses them.
/// A name is made of letters, digits, '_', '-' and '.'. In a list of changes, no bytes means that the tile goes.
using Tiles = QMap<QString, QByteArray>;

/// All the tiles of one entity. They are kept in shards that copies share, so changing a few of thousands, and finding
/// what has changed, cost about as much as if there were only those few.
class TileSet {
public:
    TileSet() = default;
    explicit TileSet(const Tiles& tiles) { apply(tiles); }

    bool isEmpty() const { return m_shards.isEmpty(); }
    QByteArray value(const QString& name) const { return m_shards.value(shardOf(name)).value(name); }
    Tiles all() const { return changesSince({}); }

    void apply(const Tiles& changes);

    /// What apply() needs to turn `before` into this.
    Tiles changesSince(const TileSet& before) const;

    bool operator==(const TileSet&) const = default;

private:
    static constexpr int shardCount = 64;
    static int shardOf(const QString& name) { return static_cast<int>(qHash(name, 0) % shardCount); }

    QMap<int, Tiles> m_shards;
};

} // namespace skerry
