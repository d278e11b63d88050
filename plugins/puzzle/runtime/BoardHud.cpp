#include "plugins/puzzle/runtime/BoardHud.h"

#include "runtime/simulation/Presenter.h"

namespace skerry::puzzle {

namespace {

void addLabelOn(Frame& frame, const Boards::Site& site, const Area& area, const QString& text, uint32_t color)
{
    const glm::vec2 size(frame.hud.width, Hud::height);
    const auto topLeft = frame.camera().project(transformPoint(site.toWorld, {area.low.x, area.high.y, 0}), size);
    const auto bottomRight = frame.camera().project(transformPoint(site.toWorld, {area.high.x, area.low.y, 0}), size);
    if (!topLeft || !bottomRight)
        return;
    // In whole units, so that a label is painted again only when it really changes.
    const glm::vec2 center = glm::round((*topLeft + *bottomRight) / 2.0F);
    const glm::vec2 extent = glm::round(glm::clamp(*bottomRight - *topLeft, {60, 20}, {400, 32}) / 4.0F) * 4.0F;
    frame.hud.addLabel(text, {center.x - extent.x / 2, center.y - extent.y / 2, extent.x, extent.y},
                       0xff000000 | color);
}

void addControls(Frame& frame, const Board& board)
{
    const QMap<Button, QString>& names = frame.shared<ControlNames>().buttons;
    QList<std::pair<QString, QString>> controls{
        {names[Button::Grab], Text::tr("Grab")},
        {names[Button::TurnLeft] + " / " + names[Button::TurnRight], Text::tr("Turn")},
        {names[Button::Flip], Text::tr("Flip")},
        {names[Button::Undo], Text::tr("Undo")},
        {names[Button::Reset], Text::tr("Reset")}};
    if (board.hints)
        controls.append({names[Button::Hint], Text::tr("Hint")});
    controls.append({names[Button::Leave], Text::tr("Leave")});

    // Each gets room by the length of its words.
    const auto weightOf = [](const auto& control) {
        return static_cast<qreal>(control.first.size() + control.second.size() + 6);
    };
    qreal total = 0;
    for (const auto& control : controls)
        total += weightOf(control);
    const QRectF row = frame.hud.centered(Hud::height - 52, total * 11, 34);
    qreal left = row.left();
    for (const auto& control : controls) {
        const qreal width = row.width() * weightOf(control) / total;
        frame.hud.addTag(control.first, control.second, {left, row.top(), width - 6, row.height()});
        left += width;
    }
}

} // namespace

QString pileText(const Puzzle& puzzle, const Play& play, Kind kind)
{
    const bool isEndless = puzzle.pattern.supply.isAny || puzzle.layout.use() == BoardLayout::Use::Designing;
    return isEndless ? Text::tr("any") : QString("× %1").arg(play.leftOf(puzzle, kind));
}

void addBoardHud(Frame& frame, const Boards::Site& site, const Play& play, const QString& message)
{
    const BoardLayout& layout = site.puzzle.layout;
    for (const Grid grid : allGrids)
        addLabelOn(frame, site, layout.titleAreaOf(grid), titleOf(grid), colors::ofGrid.at(static_cast<size_t>(grid)));
    for (const Pile& pile : layout.piles())
        addLabelOn(frame, site, pile.label, pileText(site.puzzle, play, pile.kind),
                   play.leftOf(site.puzzle, pile.kind) > 0 ? hud::paper : hud::muted);

    if (play.isSolved()) {
        frame.hud.add(HudShape::Box, frame.hud.centered(24, 380, 84), hud::panel);
        frame.hud.add(HudShape::Rim, frame.hud.centered(24, 380, 84), hud::gold);
        frame.hud.addLabel(Text::tr("Solved!"), frame.hud.centered(32, 340, 68), hud::gold);
        return;
    }
    addControls(frame, site.board);
    if (!message.isEmpty())
        frame.hud.addTag({}, message, frame.hud.centered(48, 700, 38));
}

} // namespace skerry::puzzle
