#include "plugins/particles/runtime/Effect.h"

#include "runtime/scene/TextureAsset.h"

namespace skerry {

namespace {

constexpr float leastDrag = 0.05F;
constexpr int mostSprays = 12;
constexpr float mostParticles = 300;

void addMotionProperties(PropertyTable<Spray>& table)
{
    using Self = Spray;
    table.group(Text::tr("Motion"))
        .vector3("offset", &Self::offset, {-50, 50, "m"}, Text::tr("Of their source from the effect's place."))
        .number("radius", &Self::radius, {0, 50, "m"},
                Text::tr("They start within this of the source, or on a ring this wide if they go outward."))
        .choice("aim", &Self::aim, {"up", "along", "outward"},
                Text::tr("Up; along the shot, the surface's normal or the emitter's Y axis; or outward and level."))
        .number("cone", &Self::cone, {0, 180, "°"}, Text::tr("How far they may stray from that aim."))
        .vector2("speed", &Self::speed, {-100, 100, "m/s"}, Text::tr("The least and the most, at the start."))
        .number("drag", &Self::drag, {0, 50}, Text::tr("How quickly the air slows them."))
        .number("gravity", &Self::gravity, {-50, 50, "m/s²"}, Text::tr("Under 0, they rise."))
        .number("swirl", &Self::swirl, {-2000, 2000, "°/s"}, Text::tr("How fast they circle the source."))
        .number("spin", &Self::spin, {0, 2000, "°/s"}, Text::tr("The fastest that one turns about itself."));
}

void addLookProperties(PropertyTable<Spray>& table)
{
    using Self = Spray;
    table.group(Text::tr("Look"))
        .vector2("size", &Self::size, {0.001F, 50, "m"}, Text::tr("The least and the most across."))
        .vector2("growth", &Self::growth, {0, 20}, Text::tr("Multiplies the size at birth, and at death."))
        .color("color", &Self::color, Text::tr("At birth."))
        .color("end_color", &Self::endColor, Text::tr("At death."))
        .number("hue_spread", &Self::hueSpread, {0, 1}, Text::tr("At 1, they come in all colours."))
        .number("opacity", &Self::opacity, {0, 1}, Text::tr("Unless they are solid. It fades toward the end."))
        .number("glow", &Self::glow, {0, 1}, Text::tr("How much solid ones shine by themselves, at first."))
        .flag("tinted", &Self::tinted,
              Text::tr("They take on the colour of the ground that was hit, or the emitter's tint."))
        .number("nearer", &Self::nearer, {0, 10, "m"},
                Text::tr("Draws them in front of a body that they are inside, if it is no thicker."))
        .asset("texture", &Self::texture, TextureAsset::kind, Text::tr("What the shape 'picture' shows."));
}

} // namespace

PropertyTable<Spray> Spray::table()
{
    using Self = Spray;
    auto table = PropertyTable<Self>("spray", Text::tr("Particles of one kind."));
    table
        .choice("shape", &Self::shape,
                {"ball", "cube", "shard", "spark", "star", "plus", "ring", "ripple", "halo", "picture"},
                Text::tr("A spark points the way it flies and a ripple lies level. Those after it face the viewer."))
        .choice("blend", &Self::blend, {"solid", "soft", "light"},
                Text::tr("Shaded and outlined; seen through; or added to what is behind."))
        .integer("count", &Self::count, {1, mostParticles}, Text::tr("How many there are."))
        .number("delay", &Self::delay, {0, 30, "s"}, Text::tr("Before the first appears."))
        .number("duration", &Self::duration, {0, 30, "s"},
                Text::tr("From the first to the last. With 0 they come at once."))
        .vector2("life", &Self::life, {0.02F, 30, "s"}, Text::tr("The shortest and the longest."));
    addMotionProperties(table);
    addLookProperties(table);
    return table;
}

PropertyTable<Effect> Effect::table()
{
    using Self = Effect;
    return PropertyTable<Self>(kind, Text::tr("A burst of particles, and perhaps a flash of light."))
        .group(Text::tr("Particles"))
        .list("sprays", &Self::sprays, mostSprays, Text::tr("The kinds of particle in it."))
        .group(Text::tr("Flash"))
        .color("light_color", &Self::lightColor, Text::tr("Of the light that it throws about."))
        .number("light_reach", &Self::lightReach, {0, 100, "m"}, Text::tr("With 0 there is no light."))
        .number("light_time", &Self::lightTime, {0.02F, 30, "s"}, Text::tr("How long the light takes to fade."));
}

float Effect::seconds() const
{
    float last = lightReach > 0 ? lightTime : 0;
    for (const Spray& spray : sprays)
        last = std::max(last, spray.delay + spray.duration + std::max(spray.life.x, spray.life.y));
    return last;
}

float Effect::reach() const
{
    const auto largest = [](glm::vec2 range) { return std::max(std::abs(range.x), std::abs(range.y)); };
    float farthest = 0;
    for (const Spray& spray : sprays) {
        const float life = largest(spray.life);
        farthest = std::max(farthest, glm::length(spray.offset) + spray.radius + spray.nearer +
                                          largest(spray.speed) * coasted(life, spray.drag) +
                                          std::abs(spray.gravity) * fallen(life, spray.drag) +
                                          largest(spray.size) * largest(spray.growth));
    }
    return farthest;
}

float coasted(float seconds, float drag)
{
    return drag < leastDrag ? seconds : (1 - std::exp(-drag * seconds)) / drag;
}

float fallen(float seconds, float drag)
{
    return drag < leastDrag ? seconds * seconds / 2 : (seconds - coasted(seconds, drag)) / drag;
}

} // namespace skerry
