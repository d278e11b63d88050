#include "plugins/puzzle/runtime/Boards.h"
#include "runtime/core/Files.h"
#include "tests/support/ShellDriver.h"

#include <SDL2/SDL.h>

using namespace skerry;

namespace {

const TestProject& arena()
{
    static const TestProject project(box("step", {0, 0, -5}, {6, 0.8F, 2}) + R"(
        start: {player_start: {health: 900}}
        foe: {position: [3, 0, -9], character: {role: enemy}}
        lever: {trigger: {prompt: Pull}})");
    return project;
}

/// A gamepad as SDL's virtual joystick.
class VirtualPad {
public:
    VirtualPad()
    {
        const Gamepads starter;
        if (!QTest::qWaitFor(Gamepads::isReady, 20'000))
            throw std::runtime_error("SDL has not started");
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        m_joystick = SDL_JoystickOpen(m_index);
        if (!m_joystick)
            throw std::runtime_error(SDL_GetError());
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            tilt(trigger, -1);
    }

    ~VirtualPad()
    {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(m_index);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void tilt(SDL_GameControllerAxis axis, float share)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(share * 32767));
    }
    void set(SDL_GameControllerButton button, bool isDown) { SDL_JoystickSetVirtualButton(m_joystick, button, isDown); }

    void tap(ShellDriver& game, SDL_GameControllerButton button)
    {
        for (const bool isDown : {true, false}) {
            set(button, isDown);
            game.run(0.05);
        }
    }

private:
    int m_index = 0;
    SDL_Joystick* m_joystick = nullptr;
};

/// Five seconds of keys and of a mouse that sweeps back and forth, at a frame rate.
Recording playAt(int framesPerSecond)
{
    struct Stroke {
        double time;
        Control control;
        bool isDown;
    };
    Random random(5);
    const std::array controls{Control::key(Qt::Key_W),        Control::key(Qt::Key_A),
                              Control::key(Qt::Key_Space),    Control::key(Qt::Key_Shift),
                              Control::mouse(Qt::LeftButton), Control::mouse(Qt::MiddleButton)};
    std::deque<Stroke> strokes;
    for (int i = 0; i < 150; ++i)
        strokes.push_back({i * 0.033 + random.between(0.001F, 0.03F), controls[static_cast<size_t>(random.below(6))],
                           random.below(2) == 0});

    ShellDriver game(arena());
    for (int frame = 1; frame <= 5 * framesPerSecond; ++frame) {
        const double time = static_cast<double>(frame) / framesPerSecond;
        for (; !strokes.empty() && strokes.front().time <= time; strokes.pop_front())
            game->press(strokes.front().control, strokes.front().isDown, strokes.front().time);
        game->turn(glm::dvec2((frame - 1) / framesPerSecond % 2 == 0 ? 131.7 : -77.3, 9.13) /
                   static_cast<double>(framesPerSecond));
        game->advance(time);
    }
    game->advance(5.001);
    return game->session().recording();
}

Actions actionsFor(Control control, ControlContext context = ControlContext::Play)
{
    Controls controls;
    controls.set(control, true, 0);
    return controls.take(1, context, {});
}

/// A translation of one phrase, in the layout of Qt's .qm files.
QByteArray translationOf(const QByteArray& source, const QString& translated)
{
    quint32 hash = 0;
    for (const char letter : source) {
        hash = (hash << 4U) + static_cast<quint8>(letter);
        hash = (hash ^ ((hash & 0xf0000000U) >> 24U)) & 0x0fffffffU;
    }
    QByteArray hashes;
    QDataStream(&hashes, QIODevice::WriteOnly) << hash << quint32{0};
    QByteArray message;
    QDataStream(&message, QIODevice::WriteOnly) << quint8{3} << translated << quint8{6} << source << quint8{1};
    QByteArray blocks;
    QDataStream(&blocks, QIODevice::WriteOnly) << quint8{0x42} << hashes << quint8{0x69} << message;
    return QByteArray::fromHex("3cb86418caef9c95cd211cbf60a1bddd") + blocks;
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { forgetPlayer(); }

    static void theDefaultsAreThoseOfTheManual()
    {
        for (const auto& [control, button] :
             std::initializer_list<std::pair<Control, Button>>{{Control::key(Qt::Key_Space), Button::Jump},
                                                               {Control::key(Qt::Key_Shift), Button::Sprint},
                                                               {Control::key(Qt::Key_Control), Button::Crouch},
                                                               {Control::mouse(Qt::RightButton), Button::Aim},
                                                               {Control::mouse(Qt::LeftButton), Button::Fire},
                                                               {Control::mouse(Qt::MiddleButton), Button::Strike},
                                                               {Control::key(Qt::Key_E), Button::Use},
                                                               {Control::key(Qt::Key_R), Button::Reload},
                                                               {Control::key(Qt::Key_V), Button::SwitchView},
                                                               {Control::wheel(false), Button::NextWeapon}})
            QCOMPARE(actionsFor(control).buttons, Buttons{button});
        QCOMPARE(actionsFor(Control::key(Qt::Key_W)).move, glm::ivec2(0, 127));
        QCOMPARE(actionsFor(Control::key(Qt::Key_Left)).move, glm::ivec2(-127, 0));
        QCOMPARE(actionsFor(Control::mouse(Qt::LeftButton), ControlContext::Board).buttons, Buttons{Button::Grab});
        // While sprinting, and on a Russian keyboard.
        QCOMPARE(actionsFor(controlOfKey(Qt::Key_NumberSign, 12)).weapon, 3);
        QCOMPARE(controlOfKey(u'Ц', 25), Control::key(Qt::Key_W));
        const Bindings bindings;
        for (const Binding& binding : bindings.all()) {
            for (const Control control : binding.controls)
                QCOMPARE(Control::fromText(control.toText()), control);
        }
    }

    static void everyTapCountsAndTogglesStay()
    {
        Options options;
        options.togglesCrouch = true;
        Controls controls;
        for (const bool isDown : {true, false, true, false})
            controls.set(Control::wheel(false), isDown, 0);
        for (const bool isDown : {true, false})
            controls.set(Control::key(Qt::Key_Control), isDown, 0);
        for (const bool isHeld : {true, false, true, false, false}) {
            const Buttons buttons = controls.take(1, ControlContext::Play, options).buttons;
            QCOMPARE(buttons.has(Button::NextWeapon), isHeld);
            QVERIFY(buttons.has(Button::Crouch));
        }
        controls.set(Control::key(Qt::Key_Control), true, 1);
        QVERIFY(!controls.take(2, ControlContext::Play, options).buttons.has(Button::Crouch));
    }

    static void playIsTheSameAtAnyFrameRate()
    {
        const Recording slow = playAt(30);
        QCOMPARE(slow.inputs.size(), 300);
        QVERIFY(std::ranges::count_if(
                    slow.inputs, [](const TickInput& input) { return input.actions.buttons.has(Button::Jump); }) > 30);
        QVERIFY(slow == playAt(240));
        QVERIFY(slow == playAt(144));
    }

    static void losingTheFocusAndPausingReleaseAllKeys()
    {
        ShellDriver game(arena());
        for (const bool pauses : {false, true}) {
            game->press(Control::key(Qt::Key_W), true, game.now());
            game.run(0.1);
            QCOMPARE(game.world().actions().move.y, 127);
            if (pauses) {
                game.tap(Qt::Key_Escape);
                QVERIFY(game->isPaused() && !game->holdsPointer());
                game.tap(Qt::Key_Escape);
            } else {
                game->setFocused(false);
            }
            game.run(0.1);
            QCOMPARE(game.world().actions(), Actions());
        }
    }

    static void aGamepadPlaysAndWorksTheMenus()
    {
        std::optional<VirtualPad> pad(std::in_place);
        ShellDriver game(arena());
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.1F);
        game.run(0.2);
        QCOMPARE(game.world().actions(), Actions());

        pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.58F);
        pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
        pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        pad->set(SDL_CONTROLLER_BUTTON_A, true);
        game.run(0.25);
        SKERRY_COMPARE_NEAR(game.world().actions().move.y, 63, 2);
        QCOMPARE(game.world().actions().buttons, (Buttons{Button::Jump, Button::Fire}));
        SKERRY_COMPARE_NEAR(game.world().camera().yaw, -0.85, 0.1);
        QVERIFY(game.player().position().y > 0.3F);
        QVERIFY(game.texts().contains("[X] Pull"));

        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
        pad->set(SDL_CONTROLLER_BUTTON_A, false);
        pad->tap(game, SDL_CONTROLLER_BUTTON_START);
        QVERIFY(game->isPaused());
        pad->tap(game, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
        game.run(0.45);
        pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
        pad->tap(game, SDL_CONTROLLER_BUTTON_A);
        pad->tap(game, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        pad->tap(game, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QCOMPARE(game->options().master, 0.95F);
        pad->tap(game, SDL_CONTROLLER_BUTTON_B);
        pad->tap(game, SDL_CONTROLLER_BUTTON_B);
        QVERIFY(!game->isPaused());

        pad.reset();
        game.run(0.05);
        QVERIFY(game->isPaused());
        pad.emplace();
        game.run(0.05);
        pad->tap(game, SDL_CONTROLLER_BUTTON_START);
        QVERIFY(!game->isPaused());
    }

    static void atABoardTheStickMovesACursorAndTheButtonsAreTheBoards()
    {
        VirtualPad pad;
        const TestProject project("board: {position: [0, 0, -2], puzzle_board: {}}");
        ShellDriver game(project);
        game.run(0.1);
        pad.tap(game, SDL_CONTROLLER_BUTTON_X);
        game.run(1.5);
        QVERIFY(game.world().focus() && !game->holdsPointer());
        const auto cursor = [&] {
            const Hud hud = game->draw().hud;
            const auto icon = std::ranges::find(hud.items, "cursor", &HudItem::text);
            return icon == hud.items.end() ? 0 : icon->area.x();
        };
        const auto hand = [&] {
            const Recording recording = game->session().recording();
            return std::find_if(recording.inputs.rbegin(), recording.inputs.rend(),
                                [](const TickInput& input) { return !input.commands.empty(); })
                ->commands.back()
                .position;
        };
        QCOMPARE(cursor(), 640);
        const glm::vec3 before = hand();
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
        pad.set(SDL_CONTROLLER_BUTTON_A, true);
        game.run(0.25);
        QVERIFY(cursor() > 750 && hand().x > before.x + 0.5F);
        QCOMPARE(game.world().actions(), Actions{.buttons = {Button::Grab}});
        pad.tap(game, SDL_CONTROLLER_BUTTON_B);
        game.run(1);
        QVERIFY(game->holdsPointer() && !game.player().isCrouched);
    }

    static void aGamepadSolvesAPuzzle()
    {
        const TestProject project("board: {position: [0, 0, -2], puzzle_board: {pattern: patterns/i.pattern.yaml}}");
        project.write("patterns/i.pattern.yaml", "cells: ['2', '2', '2', '2']\npieces: {I: 1}");
        VirtualPad pad;
        ShellDriver game(project);
        game.run(0.3);
        pad.tap(game, SDL_CONTROLLER_BUTTON_X);
        game.run(1);
        QVERIFY(game.texts().contains("[A] Grab"));

        const auto& boards = game.world().system<puzzle::Boards>();
        const puzzle::BoardLayout& layout = boards.sites().front().puzzle.layout;
        const auto steerTo = [&](glm::vec2 spot) {
            for (int step = 0; step < 150; ++step) {
                const glm::vec2 way = spot - glm::vec2(boards.state().hand.position);
                const glm::vec2 tilt = glm::length(way) < 0.25F ? glm::vec2(0) : glm::normalize(way) * 0.7F;
                pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, tilt.x);
                pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -tilt.y);
                game.run(tickSeconds);
            }
        };
        steerTo(layout.piles().front().blocks.front());
        pad.tap(game, SDL_CONTROLLER_BUTTON_A);
        pad.tap(game, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        steerTo(layout.centerOf(puzzle::Grid::Back, {0, 0}));
        pad.tap(game, SDL_CONTROLLER_BUTTON_A);
        QVERIFY(game.texts().contains("Solved!"));
    }

    static void bindingsAndOptionsAreChangedInTheMenuAndRemembered()
    {
        {
            ShellDriver game(arena());
            game.run(0.1);
            QVERIFY(game.texts().contains("[E] Pull"));
            game.tap(Qt::Key_Escape);
            game.choose("Options");
            game.select("Field of view");
            game.tap(Qt::Key_Right);
            game.choose("Quality");
            game.tap(Qt::Key_E);
            game.tap(Qt::Key_E);
            game.choose("Invert up and down");
            game.select("Mouse sensitivity");
            for (int i = 0; i < 10; ++i)
                game.tap(Qt::Key_Right);
            game.tap(Qt::Key_E);
            game.choose("Use");
            game.tap(Qt::Key_Escape);
            QCOMPARE(game->options().bindings, Bindings());
            game.choose("Use");
            game.tap(Qt::Key_Space);
        }
        ShellDriver game(arena());
        QCOMPARE(game->options().quality, Quality::Low);
        SKERRY_COMPARE_NEAR(glm::degrees(game->draw().camera().fieldOfView), 60, 0.01);
        game->press(Control::key(Qt::Key_E), true, 0);
        game->turn({10, 10});
        game.run(0.02);
        QCOMPARE(game.world().actions().buttons, Buttons{Button::Jump});
        QCOMPARE(game.world().actions().look, glm::ivec2(120, 120));
        QVERIFY(game.texts().contains("[Space] Pull"));
    }

    static void theMouseWorksTheMenusInAWindowOfAnyShape()
    {
        for (const glm::vec2 size : {glm::vec2(1280, 720), {480, 900}, {3440, 1440}}) {
            forgetPlayer();
            ShellDriver game(arena());
            game->resize(size);
            const auto pointAt = [&](const QString& text) {
                const Hud hud = game->draw().hud;
                const auto item = std::ranges::find(hud.items, text, &HudItem::text);
                QVERIFY(item != hud.items.end() && QRectF(0, 0, hud.width, Hud::height).contains(item->area));
                game->point(glm::vec2(item->area.center().x(), item->area.center().y()) * size.y / 720.0F);
            };
            const Control left = Control::mouse(Qt::LeftButton);
            game.tap(Qt::Key_Escape);
            for (const QString text : {"Options", "Sound"}) {
                pointAt(text);
                game.tap(left);
            }
            pointAt("dot");
            game->press(left, true, 0);
            game->point({0, 0});
            game->press(left, false, 0);
            game->point(size);
            QCOMPARE(must(Options::load()).master, 0);
            for (const QString text : {"Back", "Resume"}) {
                pointAt(text);
                game.tap(left);
            }
            QVERIFY(!game->isPaused());
            QCOMPARE(game.world().actions(), Actions());
        }
    }

    static void damagedOptionsAreReportedAndTheGameStillStarts()
    {
        must(writeFile(Options::path(), "field_of_view: 4000\n"));
        SKERRY_VERIFY_CONTAINS(failureOf(Options::load()), "game-options.yaml:1");
        QCOMPARE(ShellDriver(arena())->options(), Options());
    }

    static void theLanguagesAreThoseInstalled()
    {
        // Esperanto, which Skerry does not ship.
        const QString file = Language::folder() + "/skerry_eo.qm";
        must(writeFile(file, translationOf("Options", "Agordoj")));
        const auto removal = qScopeGuard([&] { QFile::remove(file); });
        {
            ShellDriver game(arena());
            game.tap(Qt::Key_Escape);
            game.choose("Options");
            for (qsizetype i = 0; i < Language::installed().size() && game->options().language != "eo"; ++i) {
                game.tap(Qt::Key_Up);
                game.tap(Qt::Key_Right);
                game.tap(Qt::Key_Down);
            }
            QVERIFY(game.texts().contains("Esperanto") && game.texts().contains("Agordoj"));
        }
        QCOMPARE(Text::tr("Options"), "Options");
    }
};

SKERRY_TEST_MAIN(ControlsTest)

#include "ControlsTest.moc"
