#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"

namespace skerry {

/// How a character behaves while it is not the player.
struct MindTraits {
    float noticeRadius = 4;
    float forgetRadius = 7;
    float wanderRadius = 6;

    template <typename T>
    static PropertyTable<T> addTo(PropertyTable<T> table)
    {
        return table.group(Text::tr("Mind"))
            .number("notice_radius", &T::noticeRadius, {0, 200, "m"},
                    Text::tr("An opponent in sight this near is noticed."))
            .number("forget_radius", &T::forgetRadius, {0, 400, "m"},
                    Text::tr("An opponent this far away is forgotten."))
            .number("wander_radius", &T::wanderRadius, {0, 200, "m"},
                    Text::tr("How far it strolls from where it began."));
    }
};

} // namespace skerry
