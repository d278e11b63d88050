#include "runtime/host/Gamepads.h"

#include <SDL.h>

#include <future>
#include <map>

namespace skerry {

namespace {

constexpr float stickDeadZone = 0.16F;

// Apart, so that a trigger that rests near one of them does not flutter.
constexpr int triggerDown = 12000;
constexpr int triggerUp = 8000;

const std::shared_future<bool>& sdlStart()
{
    static const std::shared_future<bool> started = std::async(std::launch::async, [] {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window of its own to tell the focus by.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // By their places, so that the lower button jumps on any make.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    });
    return started;
}

glm::vec2 tiltOf(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down)
{
    const glm::vec2 raw =
        glm::vec2(SDL_GameControllerGetAxis(pad, across), -SDL_GameControllerGetAxis(pad, down)) / 32767.0F;
    const float length = glm::length(raw);
    if (length <= stickDeadZone)
        return {};
    return raw / length * std::min(1.0F, (length - stickDeadZone) / (1 - stickDeadZone));
}

} // namespace

struct Gamepads::Pads {
    using Handle = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    void openNew()
    {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
            if (SDL_GameController* pad = open.contains(id) ? nullptr : SDL_GameControllerOpen(index))
                open.emplace(id, Handle(pad, SDL_GameControllerClose));
        }
        hasLooked = true;
    }

    void set(PadButton button, bool isDown, News& news)
    {
        if (isDown ? held.insert(button).second : held.erase(button) > 0)
            news.changes.emplace_back(Control::pad(button), isDown);
    }

    void hear(const SDL_Event& event, News& news)
    {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            openNew();
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && open.erase(event.cdevice.which) > 0) {
            news.hasLostOne = true;
            while (!held.empty())
                set(*held.begin(), false, news);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
                set(static_cast<PadButton>(event.cbutton.button), event.type == SDL_CONTROLLERBUTTONDOWN, news);
        } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
            const PadButton trigger =
                event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::LeftTrigger : PadButton::RightTrigger;
            set(trigger, event.caxis.value > (held.contains(trigger) ? triggerUp : triggerDown), news);
        }
    }

    std::map<SDL_JoystickID, Handle> open;
    std::set<PadButton> held;
    bool hasLooked = false;
};

Gamepads::Gamepads() : m_pads(std::make_unique<Pads>())
{
    sdlStart();
}

Gamepads::~Gamepads() = default;

bool Gamepads::isReady()
{
    return sdlStart().wait_for(std::chrono::seconds(0)) == std::future_status::ready && sdlStart().get();
}

Gamepads::News Gamepads::poll()
{
    News news;
    if (!isReady())
        return news;
    if (!m_pads->hasLooked)
        m_pads->openNew();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        m_pads->hear(event, news);
    const auto takeIfGreater = [](glm::vec2& tilt, glm::vec2 other) {
        tilt = glm::length(other) > glm::length(tilt) ? other : tilt;
    };
    for (const auto& [id, pad] : m_pads->open) {
        takeIfGreater(news.sticks.move, tiltOf(pad.get(), SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY));
        takeIfGreater(news.sticks.look, tiltOf(pad.get(), SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY));
    }
    return news;
}

void Gamepads::rumble(float strength)
{
    constexpr Uint32 milliseconds = 140;
    const auto level = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * 65535);
    for (const auto& [id, pad] : m_pads->open)
        SDL_GameControllerRumble(pad.get(), level, level, milliseconds);
}

} // namespace skerry
