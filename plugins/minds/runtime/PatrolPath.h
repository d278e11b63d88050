#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

struct PatrolPoint {
    glm::vec3 at{};
    float wait = 0;

    static PropertyTable<PatrolPoint> table()
    {
        using Self = PatrolPoint;
        return PropertyTable<Self>("patrol_point", Text::tr("One stop of a patrol path."))
            .vector3("at", &Self::at, {-10000, 10000, "m"}, Text::tr("Relative to the entity."))
            .number("wait", &Self::wait, {0, 3600, "s"}, Text::tr("How long a character stands there."));
    }
};

struct PatrolPath {
    enum class End : uint8_t { Loop, Reverse, Stay };

    End end = End::Loop;
    bool isRun = false;
    std::vector<PatrolPoint> points{{{0, 0, 0}}, {{0, 0, -6}}, {{6, 0, -6}}};

    static PropertyTable<PatrolPath> table()
    {
        using Self = PatrolPath;
        return PropertyTable<Self>("patrol_path", Text::tr("A way for the characters whose destination it is."))
            .choice("end", &Self::end, {"loop", "reverse", "stay"}, Text::tr("What they do after the last point."))
            .flag("run", &Self::isRun, Text::tr("They go at full speed."))
            .list<PatrolPoint>("points", &Self::points, 256, Text::tr("They join it at the nearest."));
    }
};

} // namespace skerry
