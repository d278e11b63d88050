#include "runtime/navigation/DisjointSets.h"
#include "runtime/navigation/Floors.h"

#include <recastnavigation/Recast.h>

// Recast's own monotone partition writes past its buffer when a row has more runs than cells, as in a tall building.

namespace skerry {

namespace {

/// Sweeps row by row. A run of floor continues the region above it if each touches only the other.
class MonotoneSweep {
public:
    explicit MonotoneSweep(Floors& floors) : m_floors(floors), m_runOf(floors.floors.size()) {}

    Status partition(int fewestCells)
    {
        m_floors.regions.assign(m_floors.floors.size(), 0);
        paintBorder();
        for (int z = m_floors.border; z < m_floors.side - m_floors.border; ++z) {
            const uint32_t first = m_floors.starts[z * m_floors.side + m_floors.border];
            const uint32_t end = m_floors.starts[(z + 1) * m_floors.side - m_floors.border];
            findRuns(first, end);
            assignRuns(first, end);
            if (m_regions.size() >= RC_BORDER_REG)
                return Error{Text::tr("it has too many separate floors")};
        }
        dropSmallPieces(fewestCells);
        return {};
    }

private:
    static constexpr uint32_t several = ~0U;

    struct Run {
        uint32_t above = 0; ///< The one region that it touches, if there is but one.
        int cells = 0;
        bool reachesBorder = false;
        uint32_t region = 0;
    };

    struct Region {
        uint32_t below = 0; ///< The one run that it touches, if there is but one.
        int cells = 0;
        bool reachesBorder = false;
    };

    static void touch(uint32_t& touched, uint32_t other)
    {
        touched = touched == 0 || touched == other ? other : several;
    }

    void paintBorder()
    {
        const int side = m_floors.side;
        const int border = m_floors.border;
        const auto paint = [&](int firstColumn, int endColumn, unsigned id) {
            for (uint32_t i = m_floors.starts[firstColumn]; i < m_floors.starts[endColumn]; ++i)
                m_floors.regions[i] = static_cast<uint16_t>(m_floors.areas[i] == RC_NULL_AREA ? 0 : id | RC_BORDER_REG);
        };
        for (int z = border; z < side - border; ++z) {
            paint(z * side, z * side + border, 1);
            paint((z + 1) * side - border, (z + 1) * side, 2);
        }
        paint(0, border * side, 3);
        paint((side - border) * side, side * side, 4);
    }

    void findRuns(uint32_t first, uint32_t end)
    {
        m_runs.assign(1, {});
        m_contacts.clear();
        for (uint32_t i = first; i < end; ++i) {
            const uint8_t area = m_floors.areas[i];
            if (area == RC_NULL_AREA)
                continue;
            const auto& neighbours = m_floors.floors[i].neighbours;
            const uint32_t west = neighbours[Floors::West];
            uint32_t run = m_runOf[west];
            if (run == 0 || m_floors.areas[west] != area) {
                if (run != 0)
                    m_contacts.emplace_back(i, west);
                run = static_cast<uint32_t>(m_runs.size());
                m_runs.emplace_back();
            }
            m_runOf[i] = run;
            ++m_runs[run].cells;

            const uint32_t north = neighbours[Floors::North];
            const uint16_t above = m_floors.regions[north];
            const unsigned around = above | m_floors.regions[west] | m_floors.regions[neighbours[Floors::East]] |
                                    m_floors.regions[neighbours[Floors::South]];
            m_runs[run].reachesBorder = m_runs[run].reachesBorder || around >= RC_BORDER_REG;
            if (above == 0 || above >= RC_BORDER_REG || (m_runs[run].above == above && m_regions[above].below == run))
                continue;
            m_contacts.emplace_back(i, north);
            if (m_floors.areas[north] == area) {
                touch(m_runs[run].above, above);
                touch(m_regions[above].below, run);
            }
        }
    }

    void assignRuns(uint32_t first, uint32_t end)
    {
        for (uint32_t i = 1; i < m_runs.size(); ++i) {
            Run& run = m_runs[i];
            const bool continues = run.above != 0 && run.above != several && m_regions[run.above].below == i;
            run.region = continues ? run.above : m_joined.add();
            Region& region = continues ? m_regions[run.region] : m_regions.emplace_back();
            region.cells += run.cells;
            region.reachesBorder = region.reachesBorder || run.reachesBorder;
        }
        for (const Run& run : m_runs)
            m_regions[run.region].below = 0;
        for (uint32_t i = first; i < end; ++i)
            m_floors.regions[i] = static_cast<uint16_t>(m_runs[m_runOf[i]].region);
        if (m_regions.size() < RC_BORDER_REG) {
            for (const auto& [one, other] : m_contacts)
                m_joined.join(m_floors.regions[one], m_floors.regions[other]);
        }
    }

    void dropSmallPieces(int fewestCells)
    {
        std::vector<int> cells(m_regions.size());
        for (uint32_t i = 1; i < m_regions.size(); ++i)
            cells[m_joined.setOf(i)] += m_regions[i].reachesBorder ? fewestCells : m_regions[i].cells;
        m_floors.pieces.resize(m_regions.size());
        for (uint32_t i = 1; i < m_regions.size(); ++i)
            m_floors.pieces[i] = static_cast<uint16_t>(cells[m_joined.setOf(i)] >= fewestCells ? m_joined.setOf(i) : 0);
        for (uint16_t& region : m_floors.regions) {
            if (region < RC_BORDER_REG && m_floors.pieces[region] == 0)
                region = 0;
        }
    }

    Floors& m_floors;
    std::vector<uint32_t> m_runOf;
    std::vector<Run> m_runs;
    std::vector<std::pair<uint32_t, uint32_t>> m_contacts;
    std::vector<Region> m_regions{1};
    DisjointSets m_joined{1};
};

} // namespace

Status partitionFloors(Floors& floors, int fewestCells)
{
    return MonotoneSweep(floors).partition(fewestCells);
}

} // namespace skerry
