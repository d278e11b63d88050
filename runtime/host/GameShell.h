#pragma once

#include "runtime/host/Campaign.h"
#include "runtime/host/Gamepads.h"
#include "runtime/host/Language.h"
#include "runtime/host/Menu.h"
#include "runtime/host/Presentation.h"

#include <QObject>

namespace skerry {

struct GameSetup {
    Project project;
    LevelLoader loadLevel;
    QString leaveText; ///< Names the menu button that emits leaveRequested().
    SaveSlot::Kind slot = SaveSlot::Kind::Trial;
    bool startsAtTitle = false;
    bool canFillScreen = false;
};

/// A game as its player meets it: controls, time, picture, sound and menus. It needs no window: whoever has one hands
/// over what happens there, with its time in seconds on any steady clock.
class GameShell : public QObject {
    Q_OBJECT

public:
    enum class Screen : uint8_t { Play, Title, Pause, Inventory, Ending };

    /// `speakers` may be null.
    GameShell(std::unique_ptr<GameSession> session, Speakers* speakers, GameSetup setup);
    ~GameShell() override;

    const GameSession& session() const { return m_campaign.session(); }
    const Campaign& campaign() const { return m_campaign; }
    const Options& options() const { return m_options; }
    const Menu& menu() const { return m_menu; }
    Screen screen() const { return m_screen; }

    bool isPaused() const { return m_screen != Screen::Play && m_screen != Screen::Ending; }
    void setPaused(bool isPaused);

    /// Someone who watches from a camera of their own, and has the keys and the mouse for that.
    struct Spectator {
        std::function<Camera()> camera;
        std::function<void(Frame&)> decorate;
    };

    /// With none, the player has the view and the controls again.
    void setSpectator(std::optional<Spectator> spectator);
    bool hasSpectator() const { return m_spectator.has_value(); }

    /// It takes effect with the next tick.
    void send(Command command) { m_campaign.send(std::move(command)); }

    /// Runs one tick now, paused or not.
    void tick() { runTick(m_now); }

    /// Game seconds for each real second.
    void setSpeed(double speed) { m_speed = speed; }

    void resize(glm::vec2 pixels);
    void press(Control control, bool isDown, double time);
    /// The free pointer is at this pixel.
    void point(glm::vec2 pixel);
    /// The held mouse has moved this far since the last advance().
    void turn(glm::dvec2 pixels) { m_turn += pixels; }
    /// Without the focus all is released, and gamepads do not count.
    void setFocused(bool hasFocus);

    /// Runs the ticks that are due, and says whether the picture may have changed.
    bool advance(double time);
    Frame draw();

    /// Whether the mouse turns the camera just now, and is not a pointer.
    bool holdsPointer() const;

Q_SIGNALS:
    void pausedChanged(bool isPaused);
    void optionsChanged();
    void leaveRequested();

private:
    const World& world() const { return m_campaign.world(); }
    ControlContext context() const { return world().focus() ? ControlContext::Board : ControlContext::Play; }
    Camera camera() const;

    // In GameInput.cpp.
    void pressInMenu(Control control);
    void pollGamepads(double since);

    void runTick(double time);
    void hearTick();
    void followLoading();
    void drawHints(Frame& frame) const;

    void show(Screen screen);
    void showFailure(const QString& title, const Error& error);
    void applyOptions();
    void saveOptions();
    void playMenuSound(bool isChoice) const;

    // In GameScreens.cpp.
    MenuPage pageOf(Screen screen);
    MenuPage titlePage();
    MenuPage pausePage();
    MenuPage endingPage();
    MenuPage creditsPage() const;
    MenuRow playButton(const QString& label, void (Campaign::*start)());
    std::vector<MenuRow> restartButtons();
    std::vector<MenuRow> leaveButtons();
    MenuRow optionsButton();
    MenuRow creditsButton();
    std::shared_ptr<const Texture> titlePicture() const;

    GameSetup m_setup;
    Speakers* m_speakers;
    Campaign m_campaign;
    std::optional<Presentation> m_presentation;
    int m_presentedLevel = 0;
    Options m_options;
    Options m_savedOptions;
    Language m_language;

    Controls m_controls;
    Gamepads m_gamepads;
    Menu m_menu;
    Screen m_screen = Screen::Play;
    std::optional<Spectator> m_spectator;

    glm::vec2 m_size{1280, 720};
    glm::vec2 m_pointer{640, 360};
    glm::dvec2 m_turn{0};
    bool m_hasFocus = true;
    bool m_usesPad = false;
    bool m_drawsCursor = false; ///< The pointer was last moved by a stick or by keys.
    bool m_wasAtBoard = false;
    bool m_isStale = true;
    Control m_menuDirection; ///< That the stick points in.
    double m_menuRepeatTime = 0;

    std::optional<double> m_previousTime;
    double m_now = 0;
    double m_ticksOwed = 0;
    double m_speed = 1;
    int m_ticksSinceEnding = 0;
};

} // namespace skerry
