#pragma once

#include "runtime/host/Controls.h"

namespace skerry {

/// Every gamepad that SDL knows, as one. They can come and go while the game runs.
class Gamepads {
public:
    struct News {
        std::vector<std::pair<Control, bool>> changes; ///< Whether each went down.
        Sticks sticks;
        bool hasLostOne = false;
    };

    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// SDL looks for devices in the background, since that can take a while. Until then there is no news.
    static bool isReady();

    News poll();
    /// `strength` runs from 0 to 1.
    void rumble(float strength);

private:
    struct Pads;
    std::unique_ptr<Pads> m_pads;
};

} // namespace skerry
