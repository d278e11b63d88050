#pragma once

#include "plugins/puzzle/runtime/CellSet.h"

#include <QStringList>

#include <optional>

namespace skerry::puzzle {

/// The pieces as a supply names them.
enum class Kind : uint8_t { I, O, T, L, J, S, Z };
inline constexpr int kindCount = 7;

inline QStringList kindNames()
{
    return {"I", "O", "T", "L", "J", "S", "Z"};
}

/// Pieces can be flipped, so a J is an L and a Z is an S.
enum class Shape : uint8_t { I, O, T, L, S };
inline constexpr std::array allShapes{Shape::I, Shape::O, Shape::T, Shape::L, Shape::S};

Shape shapeOf(Kind kind);

/// The kind that has the shape's own letter.
Kind kindOf(Shape shape);

/// As the letter is written, lying flat, from the top left.
using BlockCells = std::array<Cell, 4>;
const BlockCells& blocksOf(Kind kind);

/// A number of pieces of each shape, packed so that adding and comparing take one step.
class PieceCounts {
public:
    /// As many as the two largest layers hold.
    static constexpr int plenty = CellSet::capacity * layerCount / 4;

    static PieceCounts of(Shape shape, int count = 1)
    {
        return PieceCounts(static_cast<uint64_t>(count) << shift(shape));
    }
    static PieceCounts unlimited();

    PieceCounts() = default;

    int operator[](Shape shape) const { return static_cast<int>(m_bits >> shift(shape) & 0x7ffU); }
    int total() const;
    bool fitsIn(PieceCounts limit) const { return (((limit.m_bits | guards) - m_bits) & guards) == guards; }

    PieceCounts operator+(PieceCounts other) const { return PieceCounts(m_bits + other.m_bits); }

    /// Only what fits.
    PieceCounts operator-(PieceCounts other) const { return PieceCounts(m_bits - other.m_bits); }

    /// An order that adding the same to both sides keeps.
    auto operator<=>(const PieceCounts&) const = default;

private:
    static constexpr uint64_t guards = 0x0800800800800800;
    static int shift(Shape shape) { return 12 * static_cast<int>(shape); }

    explicit PieceCounts(uint64_t bits) : m_bits(bits) {}

    uint64_t m_bits = 0;
};

/// One of the ways in which a shape can lie on a grid. Its place is the index of its first cell.
struct Orientation {
    Shape shape = Shape::I;
    std::array<int, 4> steps{}; ///< From its place to each of its cells; the first is 0.
    uint64_t window = 0;        ///< The same as bits.
    CellSet places;             ///< Where it stays between the sides of the largest grid.

    CellSet cellsAt(int place) const { return CellSet::fromWindow(place, window); }

    /// The places at which it lies wholly on these cells.
    CellSet placesIn(const CellSet& cells) const
    {
        return places & cells & cells.movedBack(steps[1]) & cells.movedBack(steps[2]) & cells.movedBack(steps[3]);
    }
};

inline constexpr int orientationCount = 19;
const std::array<Orientation, orientationCount>& orientations();

/// A piece on a layer.
struct Piece {
    int layer = 0;
    Shape shape = Shape::I;
    CellSet cells{};

    bool operator==(const Piece&) const = default;
    void fields(auto& archive) { archive(layer, shape, cells); }
};

using Pieces = std::vector<Piece>;

Layers coveredBy(const Pieces& pieces);
PieceCounts countsOf(const Pieces& pieces);

} // namespace skerry::puzzle
