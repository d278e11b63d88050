#include "resources/kit/Props.h"
#include "resources/kit/Weapons.h"

namespace skerry::kit {

Model makeShield()
{
    // The right half, from the point up.
    const std::vector<Vec2> outline{{0, 0}, {0.18, 0.13}, {0.28, 0.34}, {0.28, 0.61}, {0.13, 0.62}, {0, 0.68}};
    constexpr Vec3 middle(0, 0.37, 0);
    MeshBuilder shield;
    const auto inset = [&](Vec2 point) { return glm::mix(middle, Vec3(point, 0), 0.8F) + Vec3(0, 0, 0.045); };
    shield.shade(Shading::Flat).frontAndBack([&] {
        shield.mirrored([&] {
            for (std::size_t index = 0; index + 1 < outline.size(); ++index) {
                const Vec2 from = outline[index];
                const Vec2 to = outline[index + 1];
                shield.paint(palette::steel).polygon({{from, 0}, {to, 0}, inset(to), inset(from)});
                shield.paint(palette::blue).polygon({inset(from), inset(to), middle + Vec3(0, 0, 0.075)});
            }
        });
        shield.paint(palette::gold).ellipsoid(middle + Vec3(0, 0, 0.06), {0.13, 0.16, 0.06}, 4, 2);
    });
    return shield.model();
}

Model makeAmmoBox()
{
    MeshBuilder box;
    box.shade(Shading::Flat).paint(0x5F8A48).box({0, 0.14, 0}, {0.5, 0.28, 0.28});
    box.paint(0x476B3A).box({0, 0.28, 0}, {0.54, 0.05, 0.32});
    box.placed({0, 0.3, -0.15}, {-105, 0, 0}, [&] { box.box({0, 0, 0.15}, {0.54, 0.04, 0.3}); });
    box.paint(palette::gold).box({0, 0.13, 0}, {0.3, 0.08, 0.29});
    box.paint(palette::gunmetal).box({0, 0.18, 0}, {0.55, 0.04, 0.14});
    for (const float x : {-0.165F, -0.055F, 0.055F, 0.165F}) {
        box.lathe(6, {{{x, 0.3, 0.02}, 0.048, palette::gold},
                      {{x, 0.42, 0.02}, 0.048, 0xD9713C},
                      {{x, 0.48, 0.02}, 0.034},
                      {{x, 0.53, 0.02}, 0}});
    }
    return box.model();
}

Model makeQuiver()
{
    MeshBuilder quiver;
    quiver.shade(Shading::Flat).placed({-0.08, 0.02, 0}, {0, 0, -14}, [&] {
        quiver.lathe(7, {{{}, 0, palette::timber},
                         {{0, 0.02, 0}, 0.085},
                         {{0, 0.08, 0}, 0.095, palette::leather},
                         {{0, 0.42, 0}, 0.11, palette::gold},
                         {{0, 0.43, 0}, 0.13},
                         {{0, 0.49, 0}, 0.13, palette::ink},
                         {{0, 0.47, 0}, 0}});
        quiver.paint(palette::wood)
            .tube(
                4,
                {{{0.08, 0.1, 0}, 0.025}, {{0.2, 0.18, 0}, 0.025}, {{0.21, 0.33, 0}, 0.025}, {{0.1, 0.42, 0}, 0.025}});
        for (const float turn : {0.0F, 120.0F, 240.0F})
            quiver.placed({0, 0.14, 0}, {81, turn, 0}, [&] { drawArrow(quiver); });
    });
    return quiver.model();
}

Model makeHelmet()
{
    MeshBuilder helmet;
    helmet.shade(Shading::Flat)
        .lathe(8, {{{0, 0.2, 0}, 0, palette::ink},
                   {{0, 0.16, 0}, 0.25, palette::gold},
                   {{0, 0.23, 0}, 0.25, palette::steel},
                   {{0, 0.23, 0}, 0.23},
                   {{0, 0.36, 0}, 0.195},
                   {{0, 0.45, 0}, 0.1},
                   {{0, 0.47, 0}, 0}});
    helmet.paint(palette::gold).box({0, 0.17, 0.235}, {0.055, 0.22, 0.03});
    helmet.paint(palette::iron);
    for (const float turn : {-80.0F, 80.0F, 150.0F, -150.0F}) {
        helmet.placed({}, {0, turn, 0}, [&] {
            helmet.placed({0, 0, 0.215}, {},
                          [&] { helmet.prism({{-0.08, 0}, {0.08, 0}, {0.13, 0.17}, {-0.13, 0.17}}, 0.03); });
        });
    }
    helmet.paint(palette::red)
        .profile({{0, 0.42}, {0.14, 0.42}, {0.16, 0.56}, {0, 0.62}, {-0.2, 0.56}, {-0.32, 0.36}, {-0.17, 0.36}}, 0.06);
    return helmet.model();
}

Model makeVest()
{
    MeshBuilder vest;
    vest.shade(Shading::Flat)
        .lathe(8, {{{0, 0.05, 0}, 0, palette::ink},
                   {{}, {0.25, 0.18}, palette::blue},
                   {{0, 0.12, 0}, {0.205, 0.145}, palette::leather},
                   {{0, 0.19, 0}, {0.2, 0.14}, palette::steel},
                   {{0, 0.4, 0.01}, {0.255, 0.19}},
                   {{0, 0.53, 0}, {0.2, 0.13}, palette::gold},
                   {{0, 0.59, 0}, 0.115, palette::ink},
                   {{0, 0.53, 0}, 0}});
    vest.paint(palette::gold).box({0, 0.155, 0.135}, {0.085, 0.085, 0.03});
    vest.ellipsoid({0, 0.38, 0.175}, {0.075, 0.085, 0.04}, 4, 2);
    vest.mirrored([&] {
        vest.placed({0.26, 0.45, 0}, {0, 0, -30}, [&] {
            vest.lathe(6, {{{}, 0, palette::gold},
                           {{}, 0.135},
                           {{0, 0.03, 0}, 0.135, palette::iron},
                           {{0, 0.1, 0}, 0.09},
                           {{0, 0.12, 0}, 0}});
        });
    });
    return vest.model();
}

Model makeBoots()
{
    MeshBuilder boots;
    boots.shade(Shading::Flat).mirrored([&] {
        boots.placed({0.13, 0, -0.04}, {0, 12, 0}, [&] {
            boots.lathe(6, {{{0, 0, 0.06}, 0, palette::timber},
                            {{0, 0, 0.06}, {0.105, 0.2}},
                            {{0, 0.04, 0.06}, {0.105, 0.2}, palette::leather},
                            {{0, 0.12, 0.05}, {0.095, 0.18}},
                            {{0, 0.19, 0}, 0.085},
                            {{0, 0.35, 0}, 0.095, palette::cream},
                            {{0, 0.34, 0}, 0.12},
                            {{0, 0.45, 0}, 0.125, palette::ink},
                            {{0, 0.4, 0}, 0}});
            boots.paint(palette::gold).box({0, 0.2, 0.085}, {0.07, 0.055, 0.03});
            boots.paint(palette::white).placed({0.1, 0.24, 0}, {0, -25, 0}, [&] {
                boots.profile({{0, 0}, {0, 0.07}, {-0.22, 0.2}, {-0.16, 0.09}, {-0.21, 0.07}, {-0.1, 0}}, 0.02);
            });
        });
    });
    return boots.model();
}

} // namespace skerry::kit
