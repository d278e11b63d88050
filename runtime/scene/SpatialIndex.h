#pragma once

#include "runtime/core/Geometry.h"
#include "runtime/core/Name.h"

#include <QList>

namespace skerry {

/// Finds entities' items by region, at a cost that hardly grows with their number. A tree of loose cells: an item goes
/// by its centre, and a cell's bounds grow around what it holds. Copies share until one changes.
template <typename Item>
class SpatialIndex {
public:
    void insert(const EntityId& id, const Bounds& bounds, const Item& item)
    {
        Cell* cell = &m_root;
        for (const float size : cellSizes) {
            const Key key = keyOf(bounds, size);
            const auto found = std::ranges::find(cell->children, key, &Cell::key);
            cell = found == cell->children.end() ? &cell->children.emplace_back(Cell{key}) : &*found;
            cell->bounds.add(bounds);
        }
        cell->entries.append({id, bounds, item});
    }

    /// `bounds` are those that it was inserted with.
    void remove(const EntityId& id, const Bounds& bounds) { removeFrom(m_root, 0, id, bounds); }

    /// Calls `visit(id, item)` for each item whose bounds pass `test`, which must pass anything larger too.
    void search(const auto& test, const auto& visit) const { searchIn(m_root, test, visit); }

private:
    static constexpr std::array<float, 5> cellSizes{729, 243, 81, 27, 9};
    using Key = std::array<int, 3>;

    struct Entry {
        EntityId id;
        Bounds bounds;
        Item item;
    };

    struct Cell {
        Key key{};
        Bounds bounds{};
        QList<Cell> children{};
        QList<Entry> entries{};
    };

    /// What is much larger than a cell is kept apart, or it would make its neighbours a hit for every search.
    static Key keyOf(const Bounds& bounds, float size)
    {
        const glm::ivec3 place = glm::floor(glm::clamp(bounds.center() / size, -1e6F, 1e6F));
        return {place.x, place.z, glm::length(bounds.size()) > 2 * size ? 1 : 0};
    }

    static void removeFrom(Cell& cell, size_t depth, const EntityId& id, const Bounds& bounds)
    {
        if (depth == cellSizes.size()) {
            cell.entries.removeIf([&](const Entry& entry) { return entry.id == id; });
            return;
        }
        const auto child = std::ranges::find(cell.children, keyOf(bounds, cellSizes[depth]), &Cell::key);
        if (child == cell.children.end())
            return;
        removeFrom(*child, depth + 1, id, bounds);
        if (child->children.isEmpty() && child->entries.isEmpty())
            cell.children.erase(child);
    }

    static void searchIn(const Cell& cell, const auto& test, const auto& visit)
    {
        for (const Cell& child : cell.children) {
            if (test(child.bounds))
                searchIn(child, test, visit);
        }
        for (const Entry& entry : cell.entries) {
            if (test(entry.bounds))
                visit(entry.id, entry.item);
        }
    }

    Cell m_root;
};

} // namespace skerry
