#include "plugins/puzzle/runtime/CellSet.h"

namespace skerry::puzzle {

namespace {

bool isOnGrid(Cell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < largestSide && cell.y < largestSide;
}

} // namespace

CellSet CellSet::fromWindow(int index, uint64_t bits)
{
    CellSet set;
    set.m_words[index / 64] = bits;
    return set.movedOn(index % 64);
}

CellSet CellSet::rectangle(Cell corner, glm::ivec2 size)
{
    CellSet set;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            set.set(corner + Cell(x, y));
    }
    return set;
}

bool CellSet::has(Cell cell) const
{
    return isOnGrid(cell) && has(indexOf(cell));
}

void CellSet::set(Cell cell, bool isIn)
{
    if (!isOnGrid(cell))
        return;
    uint64_t& word = m_words[indexOf(cell) / 64];
    const uint64_t bit = uint64_t{1} << (indexOf(cell) % 64);
    word = isIn ? word | bit : word & ~bit;
}

int CellSet::count() const
{
    int total = 0;
    for (const uint64_t word : m_words)
        total += word != 0 ? std::popcount(word) : 0;
    return total;
}

int CellSet::first() const
{
    for (int i = 0; i < 4; ++i) {
        if (m_words[i] != 0)
            return i * 64 + std::countr_zero(m_words[i]);
    }
    return capacity;
}

std::vector<Cell> CellSet::cells() const
{
    std::vector<Cell> found;
    for (int i = 0; i < 4; ++i) {
        for (uint64_t word = m_words[i]; word != 0; word &= word - 1)
            found.push_back(cellAt(i * 64 + std::countr_zero(word)));
    }
    return found;
}

uint64_t CellSet::window(int index) const
{
    return index < capacity ? movedBack(index % 64).m_words[index / 64] : 0;
}

std::pair<Cell, glm::ivec2> CellSet::extent() const
{
    Cell low(largestSide);
    Cell high(-1);
    for (const Cell cell : cells()) {
        low = glm::min(low, cell);
        high = glm::max(high, cell);
    }
    return isEmpty() ? std::pair(Cell(0), Cell(0)) : std::pair(low, high - low + 1);
}

CellSet CellSet::transposed() const
{
    CellSet set;
    for (const Cell cell : cells())
        set.set({cell.y, cell.x});
    return set;
}

CellSet CellSet::grown() const
{
    constexpr uint64_t firstColumn = 0x0001000100010001;
    CellSet set = movedOn(largestSide) | movedBack(largestSide);
    for (int i = 0; i < 4; ++i)
        set.m_words[i] |= m_words[i] | (m_words[i] << 1U & ~firstColumn) | (m_words[i] & ~firstColumn) >> 1U;
    return set;
}

CellSet CellSet::regionAround(int index) const
{
    CellSet region = fromWindow(index, 1);
    for (CellSet before; region != before;) {
        before = region;
        region = region.grown() & *this;
    }
    return region;
}

std::vector<CellSet> CellSet::regions() const
{
    std::vector<CellSet> found;
    for (CellSet rest = *this; !rest.isEmpty(); rest -= found.back())
        found.push_back(rest.regionAround(rest.first()));
    return found;
}

void Layers::setValue(Cell cell, int value)
{
    front().set(cell, value % 2 == 1);
    back().set(cell, value >= 2);
}

} // namespace skerry::puzzle
