#include "plugins/puzzle/runtime/Tetromino.h"

#include <algorithm>

namespace skerry::puzzle {

namespace {

Orientation orientationOf(Shape shape, BlockCells blocks)
{
    std::ranges::sort(blocks, {}, CellSet::indexOf);
    Orientation orientation{shape, {}, 0, {}};
    int left = 0;
    int right = 0;
    for (size_t i = 0; i < blocks.size(); ++i) {
        const Cell offset = blocks[i] - blocks[0];
        orientation.steps[i] = CellSet::indexOf(offset);
        orientation.window |= uint64_t{1} << orientation.steps[i];
        left = std::max(left, -offset.x);
        right = std::max(right, offset.x);
    }
    orientation.places = CellSet::rectangle({left, 0}, {largestSide - left - right, largestSide});
    return orientation;
}

std::array<Orientation, orientationCount> makeOrientations()
{
    std::array<Orientation, orientationCount> all;
    size_t count = 0;
    for (const Shape shape : allShapes) {
        BlockCells blocks = blocksOf(kindOf(shape));
        for (int turn = 0; turn < 8; ++turn) {
            for (Cell& block : blocks)
                block = turn == 4 ? Cell(-block.x, block.y) : Cell(-block.y, block.x);
            const Orientation orientation = orientationOf(shape, blocks);
            if (std::ranges::find(all, orientation.window, &Orientation::window) == all.end())
                all.at(count++) = orientation;
        }
    }
    return all;
}

} // namespace

Shape shapeOf(Kind kind)
{
    constexpr std::array shapes{Shape::I, Shape::O, Shape::T, Shape::L, Shape::L, Shape::S, Shape::S};
    return shapes.at(static_cast<size_t>(kind));
}

Kind kindOf(Shape shape)
{
    return shape == Shape::S ? Kind::S : static_cast<Kind>(shape);
}

const BlockCells& blocksOf(Kind kind)
{
    static const std::array<BlockCells, kindCount> blocks{{{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}},
                                                           {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                                                           {{{0, 0}, {1, 0}, {2, 0}, {1, 1}}},
                                                           {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
                                                           {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
                                                           {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
                                                           {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}}};
    return blocks.at(static_cast<size_t>(kind));
}

PieceCounts PieceCounts::unlimited()
{
    PieceCounts counts;
    for (const Shape shape : allShapes)
        counts = counts + of(shape, plenty);
    return counts;
}

int PieceCounts::total() const
{
    int sum = 0;
    for (const Shape shape : allShapes)
        sum += (*this)[shape];
    return sum;
}

const std::array<Orientation, orientationCount>& orientations()
{
    static const auto all = makeOrientations();
    return all;
}

Layers coveredBy(const Pieces& pieces)
{
    Layers layers{};
    for (const Piece& piece : pieces)
        layers.at(piece.layer) |= piece.cells;
    return layers;
}

PieceCounts countsOf(const Pieces& pieces)
{
    PieceCounts counts;
    for (const Piece& piece : pieces)
        counts = counts + PieceCounts::of(piece.shape);
    return counts;
}

} // namespace skerry::puzzle
