#include "plugins/puzzle/runtime/Boards.h"

#include "plugins/puzzle/runtime/Autoplay.h"

namespace skerry::puzzle {

Focus focusOn(const BoardLayout& layout, const glm::mat4& toWorld)
{
    // The grids and the tray fit a 4:3 picture, with room for the controls below and a message above.
    const glm::vec2 size = glm::vec2(layout.tray().size().x + 0.4F, layout.panel().size().y) *
                           glm::vec2(glm::length(toWorld[0]), glm::length(toWorld[1]));
    const float distance = std::max(size.x / 1.33F, size.y / 0.72F) / 2 / std::tan(Camera().fieldOfView / 2);
    const glm::vec3 target = transformPoint(toWorld, {layout.panel().center(), 0});
    return {{}, target + directionOf(toWorld[2]) * distance, target};
}

Boards::Boards(World& world)
{
    Boards::readLevel(world);
    Boards::restored(world);
}

void Boards::readLevel(const World& world)
{
    m_sites.clear();
    for (const auto& placed : world.level().all<Board>()) {
        const auto asset = world.assets().find<PatternAsset>(placed.component.pattern);
        m_sites.push_back({placed.id, placed.component,
                           asset ? Puzzle(asset->data().pattern, asset->data().solution.pieces) : Puzzle(),
                           placed.component.toWorld(placed.transform)});
    }
}

void Boards::restored(World& /*world*/)
{
    std::vector<BoardState>& boards = mutableState().boards;
    boards.resize(m_sites.size());
    for (size_t i = 0; i < boards.size(); ++i) {
        if (const Hash pattern = hashOf(m_sites[i].puzzle.pattern); boards[i].pattern != pattern)
            boards[i] = {pattern};
    }
}

std::optional<size_t> Boards::indexOf(const EntityId& entity) const
{
    const auto found = std::ranges::find(m_sites, entity, &Site::entity);
    return found == m_sites.end() ? std::nullopt : std::optional<size_t>(found - m_sites.begin());
}

void Boards::tick(World& world)
{
    bool isLeaving = false;
    for (size_t i = 0; i < m_sites.size(); ++i) {
        const Site& site = m_sites[i];
        BoardState& board = mutableState().boards[i];
        if (world.focus().entity == site.entity) {
            isLeaving = !play(world, site, board);
        } else if (!board.play.isSolved()) {
            board.play.letGo();
            offer(world, site);
        } else if (!board.isAnnounced && !world.focus()) {
            // Only now, since paused rules would not hear it, and so that the player sees what it sets off.
            board.isAnnounced = true;
            board.victoryTicks = victoryLength;
            world.announce({.name = events::puzzleSolved,
                            .position = focusOn(site.puzzle.layout, site.toWorld).target,
                            .entity = site.entity});
        }
    }
    // After the loop, so that no board speaks in the tick that began paused.
    if (isLeaving)
        switchFocus(world, {});
}

void Boards::switchFocus(World& world, const Focus& focus)
{
    world.setFocus(focus);
    mutableState().hand = {};
    mutableState().listensFrom = world.ticks() + 3;
}

void Boards::offer(World& world, const Site& site)
{
    constexpr float reach = 2.5F;
    const Actor* player = world.player();
    if (!player || !world.isEnabled(site.entity) || site.puzzle.pattern.layers.isEmpty() ||
        !std::isnormal(glm::determinant(site.toWorld)))
        return;
    const glm::vec3 chest = transformPoint(glm::inverse(site.toWorld), player->chest());
    const Area& panel = site.puzzle.layout.panel();
    const glm::vec3 nearest = transformPoint(site.toWorld, {glm::clamp(glm::vec2(chest), panel.low, panel.high), 1});
    if (chest.z <= 0 || !world.offerUse(nearest, reach, Text::tr("Solve the puzzle")) ||
        world.ticks() < state().listensFrom)
        return;
    Focus focus = focusOn(site.puzzle.layout, site.toWorld);
    focus.entity = site.entity;
    focus.pausesWorld = site.board.pausesWorld;
    switchFocus(world, focus);
}

bool Boards::play(World& world, const Site& site, BoardState& board)
{
    Play& play = board.play;
    const auto tell = [&](Cue cue) {
        const Board& sounds = site.board;
        const std::array byCue{AssetPath(),       sounds.grabSound,   sounds.turnSound,
                               sounds.placeSound, sounds.refuseSound, sounds.solvedSound};
        if (cue != Cue::None)
            world.announce({.name = pieceHandled,
                            .position = world.focus().target,
                            .sound = byCue.at(static_cast<size_t>(cue)),
                            .amount = static_cast<float>(cue),
                            .entity = site.entity});
    };
    if (world.pressed(Button::TurnLeft) != world.pressed(Button::TurnRight))
        tell(play.turn(world.pressed(Button::TurnLeft) ? 1 : -1));
    if (world.pressed(Button::Flip))
        tell(play.flip());
    mutableState().hand.isGrabbing = world.actions().buttons.has(Button::Grab);
    tell(play.moveHand(site.puzzle, state().hand));
    if (world.pressed(Button::Undo))
        tell(play.undo());
    if (world.pressed(Button::Reset))
        tell(play.reset());
    if (world.pressed(Button::Hint) && site.board.hints)
        play.askForHint(site.puzzle);

    board.victoryTicks += play.isSolved() ? 1 : 0;
    const Actor* player = world.player();
    const bool wantsToLeave = world.pressed(Button::Leave) && world.ticks() >= state().listensFrom;
    if (wantsToLeave || board.victoryTicks >= victoryLength || !player || !player->isAlive() ||
        !world.isEnabled(site.entity)) {
        play.letGo();

        return false;
    }
    return true;
}

void Boards::autoplay(const World& world, TickInput& input) const
{
    if (const auto index = indexOf(world.focus().entity))
        addNextMove(m_sites[*index].puzzle, state().boards[*index].play, input);
}

void Boards::poseHand(glm::vec3 position, glm::vec3 degrees)
{
    if (const float size = glm::length(position) + glm::length(degrees); std::isnan(size) || size > 1e4F)
        return;
    mutableState().hand.position = position;
    mutableState().hand.rotation = glm::quat_cast(composeTransform({}, degrees, glm::vec3(1)));
}

void Boards::solve(const EntityId& entity)
{
    if (const auto index = indexOf(entity); index && !state().boards[*index].play.isSolved())
        mutableState().boards[*index].play.concede(m_sites[*index].puzzle);
}

void Boards::reset(const EntityId& entity)
{
    if (const auto index = indexOf(entity))
        mutableState().boards[*index] = {state().boards[*index].pattern};
}

Tally Boards::tally() const
{
    return {static_cast<int>(std::ranges::count(state().boards, true, &BoardState::isAnnounced)),
            static_cast<int>(m_sites.size())};
}

} // namespace skerry::puzzle
