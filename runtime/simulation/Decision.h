#pragma once

#include "runtime/simulation/Input.h"

namespace skerry {

/// One of the things that a mind weighed.
struct Score {
    QLatin1String option;
    float value = 0; ///< The highest wins.
    ActorId target = ActorId::None;
};

/// A mind has changed what it does. Like an event it lasts one tick, and is not state.
struct Decision {
    ActorId actor = ActorId::None;
    QLatin1String choice;
    QLatin1String cause;
    ActorId target = ActorId::None;
    glm::vec3 goal{};
    std::vector<Score> scores{};
};

} // namespace skerry
