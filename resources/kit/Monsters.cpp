#include "resources/kit/Characters.h"
#include "resources/kit/Figure.h"
#include "resources/kit/Weapons.h"

namespace skerry::kit {
namespace {

constexpr Rgb ghoulSkin = 0x9CC7B4;
constexpr Rgb ghoulRags = 0x6B4596;
constexpr Rgb ghoulMane = 0x3D2C5E;
constexpr Rgb wardenIron = 0x4D5470;
constexpr Rgb wardenPlate = 0x7F8AAB;
constexpr Rgb wardenCloth = 0xB02A3C;
constexpr Rgb wardenEmber = 0xFF9A2E;

void ghoulHead(Figure& figure)
{
    figure.head(ghoulSkin, {0, 1.36, 0.2}, {0.3, 0.255, 0.26});
    figure.onHead([&] {
        figure.mirrored([&] {
            figure.feature(ghoulMane, {{0.03, -0.01}, {0.09, -0.055}, {0.18, -0.04}, {0.225, 0.04}, {0.21, 0.12}}, 2);
            figure.feature(0xFFE14A, {{0.055, -0.008}, {0.1, -0.036}, {0.168, -0.022}, {0.2, 0.035}, {0.195, 0.085}},
                           3);
            figure.feature(0xD0262E, oval({0.13, 0.008}, {0.019, 0.03}, 6), 4);
            figure.feature(0x4A1630, {{0, -0.19}, {0.09, -0.175}, {0.18, -0.09}, {0.09, -0.108}, {0, -0.112}});
            figure.paint(palette::cream).tube(3, {{{0.095, -0.1, 0.222}, 0.03}, {{0.085, -0.2, 0.215}, 0}});
            figure.tube(3, {{{0.03, -0.105, 0.232}, 0.022}, {{0.03, -0.16, 0.228}, 0}});
            figure.paint(ghoulSkin);
            figure.spike({0.24, 0, -0.02}, {0.37, 0.06, -0.04}, {0.56, 0.2, -0.12}, 0.115);
        });
        figure.paint(0x7BA89A).ellipsoid({0, -0.06, 0.25}, {0.04, 0.03, 0.04}, 4, 2);
        figure.paint(ghoulMane);
        figure.spike({0, 0.18, 0.12}, {0, 0.3, 0.14}, {0.02, 0.41, 0.08}, 0.085);
        figure.spike({0, 0.2, 0}, {0, 0.33, -0.03}, {-0.02, 0.45, -0.14}, 0.1);
        figure.spike({0, 0.15, -0.12}, {0, 0.25, -0.2}, {0.02, 0.32, -0.34}, 0.095);
    });
}

// A ring of torn points that hang from `centre`.
void ghoulTatters(Figure& figure, Vec3 centre, Vec2 radii, float length)
{
    Random random(5);
    for (const Vec2 point : oval({0, 0}, radii, 8)) {
        const Vec3 out(point.x, 0, point.y);
        const Vec3 drop(0, length * random.between(0.7, 1.2), 0);
        figure.tube(4, {{centre + 0.7F * out, 0.095}, {centre + 1.25F * out - drop, 0}});
    }
}

void wardenHead(Figure& figure)
{
    figure.head(wardenPlate, {0, 1.38, 0.07}, {0.245, 0.24, 0.24});
    figure.onHead([&] {
        figure.mirrored([&] {
            figure.feature(palette::ink,
                           {{0, -0.07}, {0.1, -0.06}, {0.18, -0.03}, {0.19, 0.07}, {0.1, 0.05}, {0, 0.02}});
            figure.feature(wardenEmber, {{0.04, -0.025}, {0.1, -0.04}, {0.15, -0.015}, {0.16, 0.04}}, 3);
            figure.paint(palette::cream);
            figure.tube(5, {{{0.18, 0.08, 0}, 0.09, palette::gold},
                            {{0.27, 0.1, 0}, 0.085, palette::cream},
                            {{0.39, 0.17, 0.02}, 0.07},
                            {{0.43, 0.29, 0.05}, 0.048},
                            {{0.36, 0.42, 0.1}, 0}});
            figure.tube(4, {{{0.115, -0.12, 0.23}, 0.036}, {{0.135, -0.02, 0.285}, 0}});
        });
        figure.paint(wardenIron).lathe(8, {{{0, -0.24, 0.03}, 0.2}, {{0, -0.1, 0.02}, 0.275}, {{0, -0.09, 0}, 0.2}});
        figure.paint(palette::gold);
        figure.tube(4, {{{0, -0.02, 0.25}, 0},
                        {{0, 0.12, 0.21}, 0.045},
                        {{0, 0.25, 0.04}, 0.05},
                        {{0, 0.17, -0.17}, 0.045},
                        {{0, 0, -0.24}, 0}});
    });
}

void wardenPauldron(Figure& figure)
{
    figure.bind({LeftArm, Chest}).placed({0.45, 1.08, 0}, {0, 0, -24}, [&] {
        figure.lathe(7, {{{0, 0, 0}, 0, palette::gold},
                         {{0, -0.04, 0}, 0.225},
                         {{0, 0.01, 0}, 0.225, wardenPlate},
                         {{0, 0.13, 0}, 0.16},
                         {{0, 0.18, 0}, 0}});
        figure.paint(palette::cream).tube(4, {{{0.06, 0.12, 0}, 0.065}, {{0.15, 0.32, 0}, 0}});
    });
}

void wardenCape(Figure& figure)
{
    figure.paint(wardenCloth).bind(Chest);
    figure.lathe(6, {{{0, 0.27, -0.38}, 0, palette::gold, {{Cloth}}},
                     {{0, 0.3, -0.38}, {0.4, 0.04}},
                     {{0, 0.36, -0.375}, {0.395, 0.045}, wardenCloth},
                     {{0, 1, -0.28}, {0.32, 0.06}},
                     {{0, 1.24, -0.14}, {0.24, 0.06}, {}, {{Chest}}}});
}

} // namespace

Model makeGhoul()
{
    Figure figure({.shoulder = {0.28, 1.1, 0.06},
                   .neck = {0, 1.2, 0.12},
                   .cloth = {0, 0.72, -0.12},
                   .armLength = 0.54,
                   .hipWidth = 0.12,
                   .armSpread = 20,
                   .hunch = 20,
                   .armed = false});
    figure.legs({ghoulSkin, palette::cream, ghoulSkin, 0.062});
    figure.arms({ghoulSkin, ghoulSkin, palette::cream, 0.058}, ghoulSkin);
    figure.paint(ghoulRags).bind(Hips);
    figure.lathe(8, {{{0, 0.56, 0}, 0},
                     {{0, 0.6, 0}, {0.22, 0.17}},
                     {{0, 0.73, 0}, {0.17, 0.135}, palette::wood},
                     {{0, 0.78, 0}, {0.17, 0.135}, ghoulRags, {{Hips, Chest}}},
                     {{0, 1, -0.03}, {0.26, 0.24}, {}, {{Chest}}},
                     {{0, 1.18, -0.02}, {0.31, 0.27}},
                     {{0, 1.33, -0.02}, {0.19, 0.18}},
                     {{0, 1.38, 0}, 0}});
    ghoulTatters(figure, {0, 0.63, 0}, {0.2, 0.15}, 0.22);
    figure.bind(Cloth);
    figure.spike({0, 0.7, -0.1}, {0, 0.52, -0.19}, {0.04, 0.26, -0.24}, 0.09);
    figure.paint(palette::cream).bind(Chest);
    figure.spike({0, 1.26, -0.14}, {0, 1.34, -0.24}, {0, 1.45, -0.3}, 0.07);
    figure.spike({0, 1.13, -0.22}, {0, 1.17, -0.33}, {0, 1.25, -0.44}, 0.07);
    figure.spike({0, 0.97, -0.19}, {0, 0.97, -0.3}, {0, 1.01, -0.39}, 0.055);
    figure.mirrored([&] {
        figure.inHand(LeftHand, [&] {
            for (const float x : {-0.05F, 0.0F, 0.05F})
                figure.spike({x, -0.03, 0.02}, {1.6F * x, -0.16, 0.03}, {1.9F * x, -0.3, -0.07}, 0.034);
        });
    });
    ghoulHead(figure);
    return figure.character();
}

Model makeWarden()
{
    Figure figure({.shoulder = {0.43, 1.08, 0},
                   .neck = {0, 1.2, 0.05},
                   .cloth = {0, 1.18, -0.2},
                   .armLength = 0.44,
                   .hipWidth = 0.17,
                   .armSpread = 17,
                   .hunch = 5,
                   .clothLift = 0.55});
    figure.legs({palette::ink, wardenPlate, wardenIron, 0.12});
    figure.arms({0xA0605A, palette::gold, wardenIron, 0.105}, wardenPlate);
    figure.bind(Hips).lathe(8, {{{0, 0.56, 0}, 0, palette::ink},
                                {{0, 0.47, 0}, {0.37, 0.27}, wardenCloth},
                                {{0, 0.68, 0}, {0.3, 0.225}, palette::timber},
                                {{0, 0.79, 0}, {0.3, 0.225}, wardenIron, {{Hips, Chest}}},
                                {{0, 1.04, 0.02}, {0.42, 0.3}, {}, {{Chest}}},
                                {{0, 1.21, 0}, {0.35, 0.23}},
                                {{0, 1.27, 0}, 0}});
    figure.paint(palette::gold).placed({0, 0.72, 0.22}, {}, [&] { figure.prism(oval({0, 0}, {0.1, 0.085}, 6), 0.05); });
    figure.paint(wardenEmber).bind(Chest).ellipsoid({0, 0.99, 0.275}, {0.085, 0.1, 0.05}, 4, 2);
    figure.mirrored([&] { wardenPauldron(figure); });
    wardenHead(figure);
    wardenCape(figure);
    figure.carry([&] { drawHammer(figure); });
    return figure.character();
}

} // namespace skerry::kit
