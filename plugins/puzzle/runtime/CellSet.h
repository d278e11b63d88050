#pragma once

#include <glm/glm.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace skerry::puzzle {

inline constexpr int largestSide = 16;

/// Column and row, from 0 at the top left.
using Cell = glm::ivec2;

/// Cells of the largest grid, one bit each. A cell's index counts along the rows.
class CellSet {
public:
    static constexpr int capacity = largestSide * largestSide;
    static constexpr int indexOf(Cell cell) { return cell.y * largestSide + cell.x; }
    static Cell cellAt(int index) { return {index % largestSide, index / largestSide}; }

    /// Up to 64 cells from an index on.
    static CellSet fromWindow(int index, uint64_t bits);

    /// As much of it as lies on the largest grid.
    static CellSet rectangle(Cell corner, glm::ivec2 size);

    /// The same four rows, again and again.
    static constexpr CellSet repeating(uint64_t rows)
    {
        CellSet set;
        set.m_words.fill(rows);
        return set;
    }

    bool has(int index) const { return (m_words[index / 64] >> (index % 64)) & 1U; }
    bool has(Cell cell) const;
    void set(Cell cell, bool isIn = true);

    bool isEmpty() const { return (m_words[0] | m_words[1] | m_words[2] | m_words[3]) == 0; }
    bool contains(const CellSet& other) const { return (other - *this).isEmpty(); }
    bool overlaps(const CellSet& other) const { return !(other & *this).isEmpty(); }
    int count() const;

    /// The lowest index, or `capacity` for an empty set.
    int first() const;
    std::vector<Cell> cells() const;

    /// The 64 cells from an index on.
    uint64_t window(int index) const;

    /// The top left corner and the size of the smallest rectangle around it.
    std::pair<Cell, glm::ivec2> extent() const;

    CellSet transposed() const;

    /// With every cell that shares a side with it.
    CellSet grown() const;

    /// The cells that are joined, side by side, to the one at an index.
    CellSet regionAround(int index) const;
    std::vector<CellSet> regions() const;

    /// Both move each index by less than 64, across the ends of rows too.
    CellSet movedBack(int steps) const
    {
        CellSet moved;
        for (int i = 0; i < 4; ++i)
            moved.m_words[i] = m_words[i] >> steps | (i < 3 ? m_words[i + 1] << 1U << (63 - steps) : 0);
        return moved;
    }

    CellSet movedOn(int steps) const
    {
        CellSet moved;
        for (int i = 0; i < 4; ++i)
            moved.m_words[i] = m_words[i] << steps | (i > 0 ? m_words[i - 1] >> 1U >> (63 - steps) : 0);
        return moved;
    }

    CellSet operator&(const CellSet& other) const
    {
        return combined(other, [](uint64_t mine, uint64_t theirs) { return mine & theirs; });
    }

    CellSet operator|(const CellSet& other) const
    {
        return combined(other, [](uint64_t mine, uint64_t theirs) { return mine | theirs; });
    }

    CellSet operator-(const CellSet& other) const
    {
        return combined(other, [](uint64_t mine, uint64_t theirs) { return mine & ~theirs; });
    }

    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
    CellSet& operator-=(const CellSet& other) { return *this = *this - other; }
    bool operator==(const CellSet& other) const { return ((*this - other) | (other - *this)).isEmpty(); }

    void fields(auto& archive) { archive(m_words); }

private:
    CellSet combined(const CellSet& other, auto combine) const
    {
        CellSet result;
        for (int i = 0; i < 4; ++i)
            result.m_words[i] = combine(m_words[i], other.m_words[i]);
        return result;
    }

    std::array<uint64_t, 4> m_words{};
};

inline constexpr int layerCount = 2;

/// The front, then the back.
struct Layers : std::array<CellSet, layerCount> {
    int count() const { return front().count() + back().count(); }
    bool isEmpty() const { return (front() | back()).isEmpty(); }

    /// 0 empty, 1 front, 2 back, 3 both.
    int valueAt(Cell cell) const { return (front().has(cell) ? 1 : 0) + (back().has(cell) ? 2 : 0); }
    void setValue(Cell cell, int value);

    void fields(auto& archive) { archive(front(), back()); }
};

} // namespace skerry::puzzle
