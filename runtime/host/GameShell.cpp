#include "runtime/host/GameShell.h"

#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

/// Lets the last blow be seen before the menu covers it.
constexpr int ticksBeforeEndMenu = 75;
constexpr int ticksOfControlsHint = 10 * ticksPerSecond;
/// After a longer stall the game slows down instead of leaping ahead.
constexpr double longestFrameSeconds = 0.25;
/// In heights of the picture a second.
constexpr float cursorSpeed = 0.8F;

} // namespace

GameShell::GameShell(std::unique_ptr<GameSession> session, Speakers* speakers, GameSetup setup)
    : m_setup(std::move(setup)), m_speakers(speakers),
      m_campaign(std::move(session), m_setup.project, m_setup.loadLevel, m_setup.slot),
      m_presentation(std::in_place, world().registry(), speakers)
{
    if (const auto options = Options::load())
        m_options = m_savedOptions = *options;
    else
        printMessage(options.error().toString());
    applyOptions();
    m_menu.sound = [this](bool isChoice) { playMenuSound(isChoice); };
    if (m_setup.startsAtTitle)
        show(Screen::Title);
}

GameShell::~GameShell()
{
    saveOptions();
    if (m_speakers) {
        m_speakers->stopAll();
        m_speakers->setPaused(false);
    }
}

void GameShell::applyOptions()
{
    if (m_speakers)
        m_speakers->setVolumes(m_options);
    m_language.choose(m_options.language);
    Q_EMIT optionsChanged();
}

void GameShell::saveOptions()
{
    if (std::exchange(m_savedOptions, m_options) == m_options)
        return;
    if (const Status saved = m_options.save(); !saved)
        m_presentation->hud().say(Text::tr("The options were not saved. %1").arg(saved.error().toString()));
}

void GameShell::playMenuSound(bool isChoice) const
{
    const auto sound = world().assets().find<Sound>(AssetPath(isChoice ? "kit/menu_choose.ogg" : "kit/menu_move.ogg"));
    if (sound && m_speakers)
        m_speakers->play(*sound, Playback{.group = SoundGroup::Interface, .priority = Priority::Vital});
}

void GameShell::show(Screen screen)
{
    const bool wasPaused = isPaused();
    m_screen = screen;
    m_menu.close();
    if (screen != Screen::Play)
        m_menu.push([this, screen](int) { return pageOf(screen); });
    if (screen == Screen::Pause || screen == Screen::Inventory)
        m_menu.dismiss = [this] { show(Screen::Play); };
    m_controls.releaseAll();
    m_isStale = true;
    if (m_speakers)
        m_speakers->setPaused(isPaused());
    if (isPaused() != wasPaused)
        Q_EMIT pausedChanged(isPaused());
}

void GameShell::setPaused(bool isPaused)
{
    if (isPaused != this->isPaused())
        show(isPaused ? Screen::Pause : Screen::Play);
}

void GameShell::setSpectator(std::optional<Spectator> spectator)
{
    m_spectator = std::move(spectator);
    m_controls.releaseAll();
    m_isStale = true;
}

bool GameShell::advance(double time)
{
    const double before = std::exchange(m_previousTime, time).value_or(time);
    m_now = time;
    pollGamepads(before);
    const glm::dvec2 turned = std::exchange(m_turn, {});
    followLoading();
    if (const auto failure = m_campaign.takeSaveFailure())
        m_presentation->hud().say(Text::tr("The game was not saved. %1").arg(failure->toString()));
    if (isPaused() || m_campaign.isLoading())
        return std::exchange(m_isStale, false);

    m_controls.turn(turned, before, time);
    m_ticksOwed += std::min(time - before, longestFrameSeconds) * ticksPerSecond * m_speed;
    while (m_ticksOwed >= 1) {
        --m_ticksOwed;
        if (!m_campaign.isLoading())
            runTick(time - m_ticksOwed / (ticksPerSecond * m_speed));
    }
    return true;
}

void GameShell::followLoading()
{
    const auto status = m_campaign.finishLoading();
    if (!status)
        return;
    if (*status) {
        hearTick();
        show(Screen::Play);
    } else {
        showFailure(Text::tr("The level cannot be loaded"), status->error());
    }
}

void GameShell::runTick(double time)
{
    if (session().isReplayOver())
        return;
    TickInput input{m_controls.take(time, context(), m_options)};
    if (world().focus() && !session().isReplay()) {
        if (const glm::vec2 move = std::exchange(input.actions.move, {}); move != glm::vec2(0)) {
            const glm::vec2 tilt = move * glm::vec2(1, -1) / static_cast<float>(Actions::fullMove);
            m_pointer = glm::clamp(m_pointer + tilt * (glm::length(tilt) * cursorSpeed * m_size.y * tickSeconds),
                                   glm::vec2(0), m_size);
            m_drawsCursor = true;
        }
        input.actions.look = {};
        m_presentation->feed(world(), world().cameraBetweenTicks(1, m_options.view()).rayThrough(m_pointer, m_size),
                             input);
    }
    m_campaign.tick(std::move(input));
    hearTick();
}

void GameShell::hearTick()
{
    const bool isNewLevel = std::exchange(m_presentedLevel, session().levelsEntered()) != session().levelsEntered();
    if (isNewLevel) {
        if (m_speakers)
            m_speakers->stopAll();
        m_presentation.emplace(world().registry(), m_speakers);
    }
    m_presentation->hear(world());
    if (const QString title = world().ticks() == 1 ? m_campaign.levelTitle() : QString(); !title.isEmpty())
        m_presentation->hud().say(title);

    // What is held for the one would do something else in the other.
    if (const bool isAtBoard = static_cast<bool>(world().focus());
        std::exchange(m_wasAtBoard, isAtBoard) != isAtBoard) {
        m_controls.releaseAll();
        m_pointer = m_size / 2.0F;
        m_drawsCursor = m_usesPad;
    }
    const Actor* player = world().player();
    for (const Event& event : world().events()) {
        if (m_usesPad && m_options.vibrates && player && event.name == events::hit && event.actor == player->id)
            m_gamepads.rumble(0.3F + 2 * event.amount / mostHealth(world(), *player));
    }
    m_ticksSinceEnding = world().outcome() == Outcome::Playing ? 0 : m_ticksSinceEnding + 1;
    if (m_ticksSinceEnding >= ticksBeforeEndMenu && m_screen == Screen::Play && !session().isReplay())
        show(Screen::Ending);
    else if (m_ticksSinceEnding == 0 && m_screen == Screen::Ending)
        show(Screen::Play);
}

Camera GameShell::camera() const
{
    if (m_spectator)
        return m_spectator->camera();
    Camera view = world().cameraBetweenTicks(static_cast<float>(m_ticksOwed), m_options.view());
    // Aside, so that the character stands clear of the title.
    if (m_screen == Screen::Title) {
        view.yaw += 0.3F;
        view.pitch += 0.06F;
    }
    return view;
}

Frame GameShell::draw()
{
    ControlNames names;
    static const QStringList buttons = buttonNames();
    for (int button = 0; button < buttons.size(); ++button)
        names.buttons.insert(static_cast<Button>(button), m_options.bindings.labelOf(buttons[button], m_usesPad));
    Frame frame = m_presentation->draw(world(), camera(), static_cast<float>(m_ticksOwed), m_size, names);
    if (const auto font = world().assets().find<FontAsset>(m_campaign.settings().font))
        frame.hud.font = font->file();

    if (m_spectator) {
        m_spectator->decorate(frame);
    } else if (m_campaign.isLoading() || m_menu.isOpen()) {
        frame.hud.items.clear();
        if (m_campaign.isLoading()) {
            Sheet sheet(frame.hud.width);
            drawMenuPage(sheet, {.title = Text::tr("Loading…"), .picture = titlePicture()}, {}, false, false);
            sheet.layOn(frame.hud);
        } else {
            m_menu.draw(frame.hud, m_usesPad);
        }
    } else {
        drawHints(frame);
    }
    return frame;
}

void GameShell::drawHints(Frame& frame) const
{
    Sheet sheet(frame.hud.width);
    if (session().isReplay()) {
        sheet.addTag({}, Text::tr("Replay"), {sheet.width - 224, 72, 200, 34}, HudAlign::Right);
    } else if (world().focus()) {
        const QPointF tip = QPointF(m_pointer.x, m_pointer.y) * sheet.bottom / m_size.y;
        if (m_drawsCursor)
            sheet.addIcon("cursor", {tip, QSizeF(30, 30)}, hud::paper);
    } else if (session().ticks() < ticksOfControlsHint && world().player()) {
        QRectF line(sheet.width - 324, 76, 300, 28);
        for (const QString action : {"jump", "sprint", "fire", "aim", "inventory", "pause"}) {
            sheet.addTag(m_options.bindings.labelOf(action, m_usesPad), Binding{action}.label(), line, HudAlign::Right);
            line.translate(0, 32);
        }
    }
    sheet.layOn(frame.hud);
}

} // namespace skerry
