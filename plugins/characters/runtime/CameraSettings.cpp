#include "plugins/characters/runtime/CameraSettings.h"

namespace skerry {

PropertyTable<CameraSettings> CameraSettings::table()
{
    using Self = CameraSettings;
    const Range height{0.2F, 50, "m"};
    const Range radius{0.3F, 50, "m"};
    const QString aboveFeet = Text::tr("Above the feet.");
    const QString fromBody = Text::tr("From the body.");
    return PropertyTable<Self>("camera",
                               Text::tr("How the player sees this level. Lengths are for a character of 1.8 m."))
        .choice("view", &Self::view, {"third_person", "first_person"}, Text::tr("The one that the level starts in."))
        .flag("can_switch", &Self::canSwitch, Text::tr("The player may change between the two views."))
        .group(Text::tr("Free look"))
        .number("top_height", &Self::topHeight, height, aboveFeet)
        .number("top_radius", &Self::topRadius, radius, fromBody)
        .number("middle_height", &Self::middleHeight, height, aboveFeet)
        .number("middle_radius", &Self::middleRadius, radius, fromBody)
        .number("bottom_height", &Self::bottomHeight, height, aboveFeet)
        .number("bottom_radius", &Self::bottomRadius, radius, fromBody)
        .number("look_height", &Self::lookHeight, height, Text::tr("Of the point that every orbit looks at."))
        .number("clearance", &Self::clearance, {0.2F, 1, "m"}, Text::tr("The room that it keeps from walls."))
        .number("return_time", &Self::returnTime, {0.02F, 3, "s"},
                Text::tr("It pulls in at once, and eases out in about this."))
        .group(Text::tr("Aiming"))
        .vector3("shoulder", &Self::shoulder, {-10, 10, "m"}, Text::tr("To the right, above the feet, and behind."))
        .number("aim_zoom", &Self::aimZoom, {1, 10}, Text::tr("The magnification while aiming."))
        .number("blend_time", &Self::blendTime, {0.02F, 3, "s"}, Text::tr("From one camera to another."))
        .group(Text::tr("First person"))
        .number("eye_height", &Self::eyeHeight, {0.3F, 0.95F}, Text::tr("As a share of the body's height."))
        .number("head_bob", &Self::headBob, {0, 0.08F, "m"}, Text::tr("How far the view sways with each step."));
}

} // namespace skerry
