#include "plugins/animation/runtime/HandPoses.h"

#include "plugins/animation/runtime/ClipMap.h"
#include "plugins/animation/runtime/Curve.h"

namespace skerry {

namespace {

constexpr glm::vec3 lowered(0.26F, -0.5F, 0.35F);
constexpr glm::vec3 pumping(0.27F, -0.27F, 0.5F);

Carriage strikeFlourish(Hold hold, float time, float hit)
{
    const bool cuts = hold == Hold::Blade;
    const Carriage raised =
        cuts ? Carriage{{-0.1F, 0.2F, -0.05F}, {30, -30, 25}} : Carriage{{-0.06F, -0.02F, -0.12F}, {10, -10, 0}};
    const float side = hold == Hold::Bow ? -1 : 1;
    const Carriage landed =
        cuts ? Carriage{{0.22F, 0.07F, 0.14F}, {-36, 22, 60}} : Carriage{{side * 0.16F, 0.1F, 0.22F}, {0, 35, 20}};
    const Carriage followed = cuts ? Carriage{{0.46F, -0.02F, 0.06F}, {-62, 66, 70}} : landed;
    return curveAt<Carriage>(
        time, {{0, {}}, {0.6F * hit, raised}, {hit, landed}, {glm::mix(hit, 1.0F, 0.3F), followed}, {1, {}}});
}

} // namespace

Carriage carriageFor(Hold hold, Bearing bearing)
{
    const auto choose = [bearing](const Carriage& ready, const Carriage& aiming, const Carriage& sprinting) {
        return std::array{ready, aiming, sprinting}[static_cast<size_t>(bearing)];
    };
    const glm::vec3 mirrored = pumping * glm::vec3(-1, 1, 1);
    switch (hold) {
    case Hold::Pistol:
        return choose({{-0.19F, -0.2F, 0.5F}, {1, 3, 0}, lowered}, {{-0.06F, -0.17F, 0.46F}, {1, 2, 0}, lowered},
                      {mirrored, {48, 12, 0}, pumping});
    case Hold::Rifle:
        return choose({{-0.21F, -0.22F, 0.48F}, {1, 3, 0}}, {{-0.07F, -0.19F, 0.4F}, {1, 2, 0}},
                      {{-0.19F, -0.21F, 0.54F}, {14, 68, -18}});
    case Hold::Bow:
        return choose({{0.2F, -0.2F, 0.56F}, {-8, -14, 18}, mirrored - up * 0.2F},
                      {{-0.1F, -0.12F, 0.68F}, {3, 4, 14}, mirrored},
                      {{0.05F, -0.21F, 0.56F}, {-25, -10, 72}, mirrored});
    case Hold::Blade:
        return choose({{-0.3F, -0.24F, 0.52F}, {52, 6, 12}, lowered}, {{-0.24F, -0.22F, 0.5F}, {48, 30, 25}, lowered},
                      {mirrored, {62, -8, 0}, pumping});
    case Hold::Thrown:
        return choose({{-0.24F, -0.19F, 0.48F}, {10, 20, 0}, lowered}, {{-0.27F, -0.08F, 0.42F}, {25, 20, 0}, lowered},
                      {mirrored, {20, 0, 0}, pumping});
    default:
        const Carriage guarding{{-0.24F, -0.23F, 0.5F}, {60, 30, 0}, {0.24F, -0.23F, 0.5F}};
        return choose(guarding, guarding, {mirrored, {60, 0, 0}, pumping});
    }
}

Carriage swayOf(Hold hold, const Acting& acting, float sprint)
{
    if (!isGait(acting.legs.motion))
        return {};
    const float step = std::sin(2 * pi * acting.legs.cycles);
    const glm::vec3 bob = acting.stride * glm::vec3(0.008F * step, -0.01F * step * step, 0);
    if (hold == Hold::Rifle || hold == Hold::Bow)
        return {bob * (1 + 3.5F * sprint), glm::vec3(0, 7, 4) * step * sprint};
    const glm::vec3 pump = glm::vec3(0.04F, 0.095F, 0.08F) * step * sprint;
    return {bob + pump, glm::vec3(14, 0, 0) * step * sprint, bob + pump * glm::vec3(1, -1, -1)};
}

Carriage flourishOf(Hold hold, ClipTime arms, float cue)
{
    const float time = arms.cycles;
    switch (arms.motion) {
    case Motion::Strike:
        return strikeFlourish(hold, time, cue);
    case Motion::Shoot:
        return curveAt<Carriage>(time, {{0, {}}, {0.15F, {{0, 0.02F, -0.06F}, {13, 0, 0}}}, {1, {}}});
    case Motion::ShootRifle:
        return curveAt<Carriage>(time, {{0, {}}, {0.15F, {{0, 0.005F, -0.05F}, {4, 0, 0}}}, {1, {}}});
    case Motion::Release:
        return curveAt<Carriage>(time,
                                 {{cue, {}}, {glm::mix(cue, 1.0F, 0.2F), {{0, -0.01F, 0.04F}, {-6, 0, 0}}}, {1, {}}});
    case Motion::Throw:
        return curveAt<Carriage>(time, {{0, {}},
                                        {0.6F * cue, {{-0.08F, 0.2F, -0.14F}, {40, 0, 0}}},
                                        {cue, {{0.14F, 0.2F, 0.2F}, {-20, 0, 0}}},
                                        {glm::mix(cue, 1.0F, 0.6F), {{0.1F, -0.3F, 0.05F}, {-50, 0, 0}}},
                                        {1, {{0, -0.3F, 0}}}});
    case Motion::Reload: {
        const Carriage tilted{{0.05F, 0.02F, -0.02F}, {22, 28, 24}};
        return curveAt<Carriage>(time, {{0, {}},
                                        {0.15F, tilted},
                                        {0.66F, tilted},
                                        {0.74F, tilted + Carriage{{0, 0.035F, 0}, {6, 0, 0}}},
                                        {1, {}}});
    }
    case Motion::Hurt:
        return curveAt<Carriage>(time, {{0, {}}, {0.2F, {{0, -0.03F, -0.03F}, {6, 0, 6}}}, {1, {}}});
    default:
        return {};
    }
}

} // namespace skerry
