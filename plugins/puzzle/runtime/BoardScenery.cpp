#include "plugins/puzzle/runtime/BoardScenery.h"

#include "plugins/puzzle/runtime/Board.h"
#include "plugins/puzzle/runtime/BoardPainter.h"
#include "runtime/scene/SurfaceScenery.h"

#include <glm/gtx/transform.hpp>

namespace skerry::puzzle {

namespace {

constexpr float frameWidth = 0.6F;
constexpr uint32_t frameColor = 0x8a5f3c;

void paintFrame(BoardPainter& painter, const BoardLayout& layout)
{
    const Area& panel = layout.panel();
    const Area outer = panel.grown(frameWidth);
    painter.addSlab(panel, -0.8F, -0.12F, colors::panel);
    painter.addSlab({{panel.low.x, panel.high.y}, {panel.high.x, outer.high.y}}, -1, 0.4F, frameColor);
    painter.addSlab({{panel.low.x, outer.low.y}, {panel.high.x, panel.low.y}}, -1, 1, frameColor);
    for (const float left : {outer.low.x, panel.high.x}) {
        painter.addSlab({{left, 0}, {left + frameWidth, outer.high.y}}, -1, 0.4F, frameColor);
        painter.addSlab({{left - 0.2F, 0}, {left + frameWidth + 0.2F, 0.7F}}, -2, 1.4F, frameColor);
    }
    painter.addFlat(layout.tray().grown(0.08F), -0.08F, colors::ofValue[0]);
    painter.addFlat(layout.tray(), -0.04F, colors::well);
}

/// FRONT + BACK = FUSION, which has to match the target.
void paintOperators(BoardPainter& painter, const BoardLayout& layout)
{
    constexpr uint32_t color = 0xa9a5c2;
    const auto addBar = [&](glm::vec2 center, glm::vec2 half) {
        painter.addFlat({center - half, center + half}, 0, color);
    };
    addBar(layout.gapAfter(Grid::Front), {0.4F, 0.08F});
    addBar(layout.gapAfter(Grid::Front), {0.08F, 0.4F});
    for (const float rise : {-0.18F, 0.18F})
        addBar(layout.gapAfter(Grid::Back) + glm::vec2(0, rise), {0.4F, 0.08F});
}

void paintGrids(BoardPainter& painter, const Puzzle& puzzle, const std::shared_ptr<const Texture>& picture)
{
    const BoardLayout& layout = puzzle.layout;
    for (const Grid grid : allGrids) {
        const Area& area = layout.areaOf(grid);
        painter.addFlat(area.grown(0.22F), -0.08F, colors::ofGrid.at(static_cast<size_t>(grid)));
        painter.addFlat(area.grown(0.1F), -0.04F, colors::well);
        if (grid == Grid::Target && picture) {
            painter.addPicture(area, 0.02F, picture);
            continue;
        }
        for (const Cell cell : CellSet::rectangle({0, 0}, puzzle.pattern.size).cells()) {
            const glm::vec2 center = layout.centerOf(grid, cell);
            if (const int value = grid == Grid::Target ? puzzle.pattern.layers.valueAt(cell) : 0; value > 0)
                painter.addTile({center, 0}, {colors::ofValue.at(value), value});
            else
                painter.addFlat(Area{center, center}.grown(0.45F), 0, colors::ofValue[0]);
        }
    }
}

/// The parts that are drawn, with a box for a surface.
class BoardScenery : public SurfaceScenery {
public:
    BoardScenery(BoardPainter parts, const Bounds& box, const glm::mat4& toWorld, bool isSolid)
        : SurfaceScenery(box, hashOf(box), toWorld, isSolid), m_parts(std::move(parts)), m_box(box)
    {}

    void draw(Frame& frame) const override
    {
        if (frame.sees(bounds()))
            m_parts.drawInto(frame);
    }

protected:
    void collectLocalTriangles(const Bounds& /*localRegion*/, std::vector<Triangle>& triangles) const override
    {
        for (int face = 0; face < 6; ++face) {
            const bool isHigh = face >= 3;
            const auto corner = [&](bool first, bool second) {
                glm::bvec3 high;
                high[face % 3] = isHigh;
                high[(face + 1) % 3] = isHigh ? first : second;
                high[(face + 2) % 3] = isHigh ? second : first;
                return glm::mix(m_box.min, m_box.max, high);
            };
            triangles.push_back({corner(false, false), corner(true, false), corner(true, true)});
            triangles.push_back({corner(false, false), corner(true, true), corner(false, true)});
        }
    }

private:
    BoardPainter m_parts;
    Bounds m_box;
};

} // namespace

Bounds boundsOf(const BoardLayout& layout)
{
    const Area outer = layout.panel().grown(frameWidth);
    return {{outer.low.x, 0, -1}, {outer.high, 1}};
}

std::shared_ptr<const Scenery> makeBoardScenery(const SceneryRequest& request)
{
    const auto board = request.entity.get<Board>();
    const auto asset = request.assets.find<PatternAsset>(board.pattern);
    const Puzzle puzzle(asset ? asset->data().pattern : Pattern());
    BoardPainter painter(board.toWorld(request.transform));
    paintFrame(painter, puzzle.layout);
    paintOperators(painter, puzzle.layout);
    paintGrids(painter, puzzle, asset ? asset->picture() : nullptr);
    return std::make_shared<const BoardScenery>(std::move(painter), boundsOf(puzzle.layout),
                                                board.toWorld(request.transform), true);
}

std::shared_ptr<const Scenery> makeBoardMarker(const SceneryRequest& request)
{
    const auto board = request.entity.get<Board>();
    const auto asset = request.assets.find<PatternAsset>(board.pattern);
    if (!asset)
        return nullptr;
    const Puzzle puzzle(asset->data().pattern);
    BoardPainter painter(board.toWorld(request.transform));
    paintTray(painter, puzzle, {}, std::nullopt);
    const Area& tray = puzzle.layout.tray();
    return std::make_shared<const BoardScenery>(std::move(painter), Bounds{{tray.low, 0}, {tray.high, 1}},
                                                board.toWorld(request.transform), false);
}

void paintTray(BoardPainter& painter, const Puzzle& puzzle, const Play& play, std::optional<Kind> glowing)
{
    for (const Pile& pile : puzzle.layout.piles()) {
        const int left = play.leftOf(puzzle, pile.kind);
        if (left == 0) {
            for (const glm::vec2 block : pile.blocks)
                painter.addFlat(Area{block, block}.grown(0.43F), 0, colors::panel);
        }
        // Up to two more peep out from under the top one.
        for (int depth = 0; depth < std::min(left, 3); ++depth) {
            constexpr std::array<uint32_t, 3> shades{colors::loosePiece, 0x9c9078, 0x635c50};
            const glm::mat4 pose = glm::translate(glm::vec3(0.11F, -0.11F, -0.09F) * static_cast<float>(depth));
            painter.addPiece(pile.blocks, {shades.at(depth), 0, depth == 0 && glowing == pile.kind ? pointedGlow : 0},
                             pose);
        }
    }
}

} // namespace skerry::puzzle
