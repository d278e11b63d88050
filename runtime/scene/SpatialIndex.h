#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/Name.h"

#include <QMap>

namespace skerry {

/// Finds entities' items by region, at a cost that hardly grows with their number. Two levels of loose cells: an item
/// goes by its centre, and a cell's bounds grow around what it holds. Copies share until one changes.
template <typename Item>
class SpatialIndex {
public:
    void insert(const EntityId& id, const Bounds& bounds, const Item& item)
    {
        District& district = m_districts[keyOf(bounds, districtSize)];
        Cell& cell = district.cells[keyOf(bounds, cellSize)];
        district.bounds.add(bounds);
        cell.bounds.add(bounds);
        cell.entries.append({id, bounds, item});
    }

    /// `bounds` are those that it was inserted with.
    void remove(const EntityId& id, const Bounds& bounds)
    {
        auto& cells = m_districts[keyOf(bounds, districtSize)].cells;
        auto& entries = cells[keyOf(bounds, cellSize)].entries;
        entries.removeIf([&](const Entry& entry) { return entry.id == id; });
        if (entries.isEmpty())
            cells.remove(keyOf(bounds, cellSize));
        if (cells.isEmpty())
            m_districts.remove(keyOf(bounds, districtSize));
    }

    /// Calls `visit(id, item)` for each item whose bounds pass `test`, which must pass anything larger too.
    void search(const auto& test, const auto& visit) const
    {
        for (const District& district : m_districts) {
            if (!test(district.bounds))
                continue;
            for (const Cell& cell : district.cells) {
                if (!test(cell.bounds))
                    continue;
                for (const Entry& entry : cell.entries) {
                    if (test(entry.bounds))
                        visit(entry.id, entry.item);
                }
            }
        }
    }

private:
    static constexpr float cellSize = 16;
    static constexpr float districtSize = 128;
    using Key = std::array<int, 3>;

    struct Entry {
        EntityId id;
        Bounds bounds;
        Item item;
    };

    struct Cell {
        Bounds bounds;
        QList<Entry> entries;
    };

    struct District {
        Bounds bounds;
        QMap<Key, Cell> cells;
    };

    /// What is much larger than a cell is kept apart, or it would make its neighbours a hit for every search.
    static Key keyOf(const Bounds& bounds, float size)
    {
        const glm::ivec3 place = glm::floor(glm::clamp(bounds.center() / size, -1e6F, 1e6F));
        return {place.x, place.z, glm::length(bounds.size()) > 2 * size ? 1 : 0};
    }

    QMap<Key, District> m_districts;
};

} // namespace skerry
