#include "resources/kit/Characters.h"
#include "resources/kit/Figure.h"
#include "resources/kit/Weapons.h"

namespace skerry::kit {
namespace {

void heroHead(Figure& figure)
{
    constexpr Rgb hair = 0xC2652B;
    figure.head(palette::skin, {0, 1.41, 0.01}, {0.29, 0.265, 0.27});
    figure.onHead([&] {
        figure.friendlyFace(0x7A3A1C, 0.012);
        figure.feature(0xA83F3A, {{-0.045, -0.125}, {-0.02, -0.155}, {0.025, -0.155}, {0.055, -0.118}});
        figure.paint(0xF4B089).ellipsoid({0, -0.07, 0.258}, {0.03, 0.025, 0.03}, 4, 2);

        // The cap of hair is tipped back, to bare the face and cover the nape.
        figure.paint(hair).placed({0, 0.01, -0.01}, {-42, 0, 0}, [&] {
            figure.lathe(10, {{{0, -0.03, 0}, 0.26},
                              {{0, 0, 0}, {0.325, 0.305}},
                              {{0, 0.14, 0}, {0.3, 0.29}},
                              {{0, 0.26, 0}, 0.18},
                              {{0, 0.31, 0}, 0}});
        });
        figure.spike({0.05, 0.26, 0.1}, {-0.02, 0.2, 0.235}, {-0.08, 0.08, 0.28}, 0.1);
        figure.spike({0.08, 0.25, 0.1}, {0.13, 0.19, 0.205}, {0.15, 0.09, 0.255}, 0.085);
        figure.spike({-0.08, 0.24, 0.08}, {-0.17, 0.17, 0.18}, {-0.235, 0.06, 0.2}, 0.085);
        figure.spike({0, 0.24, 0.02}, {0.02, 0.33, -0.02}, {0.07, 0.39, -0.12}, 0.085);
        figure.spike({0, 0.17, -0.16}, {-0.03, 0.23, -0.27}, {-0.07, 0.27, -0.38}, 0.1);
        figure.mirrored([&] {
            figure.spike({0.22, 0.16, 0.06}, {0.275, 0.06, 0.095}, {0.265, -0.07, 0.11}, 0.055);
            figure.spike({0.13, 0.14, -0.12}, {0.25, 0.11, -0.2}, {0.37, 0.13, -0.24}, 0.1);
            figure.spike({0.17, 0.03, -0.14}, {0.24, -0.08, -0.18}, {0.32, -0.16, -0.19}, 0.095);
            figure.spike({0.06, 0.04, -0.22}, {0.1, -0.08, -0.29}, {0.14, -0.19, -0.33}, 0.11);
        });
    });
}

void heroScarf(Figure& figure)
{
    figure.paint(palette::red).bind(Chest);
    figure.lathe(8, {{{0, 1.05, 0.02}, 0.15}, {{0, 1.13, 0.01}, 0.215}, {{0, 1.21, 0}, 0.16}});
    figure.bind(Cloth).tube(4, {{{0.08, 1.16, -0.13}, {0.06, 0.03}, {}, {{Chest}}},
                                {{0.2, 1.1, -0.3}, {0.09, 0.03}, {}, {{Cloth}}},
                                {{0.27, 0.86, -0.37}, {0.11, 0.025}, palette::gold},
                                {{0.285, 0.8, -0.385}, {0.11, 0.025}, palette::red},
                                {{0.31, 0.67, -0.42}, 0}});
}

void heroPack(Figure& figure)
{
    figure.paint(palette::wood).bind(Chest);
    figure.lathe(6, {{{0, 0.76, -0.22}, 0},
                     {{0, 0.78, -0.22}, {0.165, 0.125}},
                     {{0, 0.93, -0.23}, {0.175, 0.135}, palette::leather},
                     {{0, 0.94, -0.23}, {0.19, 0.155}},
                     {{0, 1.06, -0.21}, {0.165, 0.125}},
                     {{0, 1.09, -0.2}, 0}});
    figure.paint(palette::gold).box({0, 0.94, -0.365}, {0.06, 0.08, 0.025});
    figure.paint(palette::cream).placed({0, 0.71, -0.25}, {0, 0, 90}, [&] {
        figure.lathe(6, {{{0, -0.2, 0}, 0, 0x6FA356},
                         {{0, -0.21, 0}, 0.075, palette::cream},
                         {{0, 0.21, 0}, 0.075, 0x6FA356},
                         {{0, 0.2, 0}, 0}});
    });
    figure.paint(palette::leather).mirrored([&] {
        figure.polygon({{0.08, 0.8, 0.136}, {0.12, 0.8, 0.115}, {0.14, 1.04, 0.14}, {0.095, 1.04, 0.16}});
    });
}

void villagerHead(Figure& figure)
{
    constexpr Rgb whiskers = 0xF1EEE8;
    constexpr Rgb straw = 0xEBC766;
    figure.head(palette::skin, {0, 1.38, 0.02}, {0.285, 0.26, 0.265});
    figure.onHead([&] {
        figure.friendlyFace(whiskers, -0.012);
        figure.paint(palette::blush).ellipsoid({0, -0.07, 0.265}, {0.055, 0.048, 0.05}, 6, 4);
        figure.paint(whiskers).ellipsoid({0, -0.01, -0.08}, {0.3, 0.19, 0.235}, 8, 4);
        figure.spike({0, -0.17, 0.13}, {0, -0.25, 0.2}, {0, -0.38, 0.25}, 0.14);
        figure.mirrored([&] { figure.spike({0, -0.11, 0.24}, {0.09, -0.145, 0.24}, {0.21, -0.13, 0.21}, 0.055); });
        figure.paint(straw).placed({0, 0.165, -0.03}, {-14, 0, 4}, [&] {
            figure.lathe(12, {{{0, 0, 0}, 0.2, 0xC99F48},
                              {{0, -0.035, 0}, 0.47, straw},
                              {{0, -0.005, 0}, 0.46},
                              {{0, 0.045, 0}, 0.245, palette::red},
                              {{0, 0.115, 0}, 0.23, straw},
                              {{0, 0.22, 0}, 0.17},
                              {{0, 0.26, 0}, 0}});
        });
    });
}

} // namespace

Model makeHero()
{
    constexpr Rgb tunic = 0x2F8FD0;
    Figure figure;
    figure.legs({palette::cream, palette::wood, palette::leather, 0.082});
    figure.arms({tunic, palette::cream, palette::leather, 0.062}, palette::skin);
    figure.bind(Hips).lathe(8, {{{0, 0.6, 0}, 0, palette::ink},
                                {{0, 0.52, 0}, {0.26, 0.2}, palette::gold},
                                {{0, 0.56, 0}, {0.25, 0.19}, tunic},
                                {{0, 0.72, 0}, {0.21, 0.155}, palette::timber},
                                {{0, 0.8, 0}, {0.19, 0.145}, tunic, {{Hips, Chest}}},
                                {{0, 1.04, 0}, {0.22, 0.168}, {}, {{Chest}}},
                                {{0, 1.15, 0}, {0.15, 0.11}}});
    figure.paint(palette::gold).box({0, 0.755, 0.14}, {0.085, 0.085, 0.03});
    heroHead(figure);
    heroScarf(figure);
    heroPack(figure);
    figure.carry([&] { drawSword(figure); });
    return figure.character();
}

Model makeVillager()
{
    constexpr Rgb overalls = 0x5C9A55;
    constexpr Rgb shirt = 0xF2A65A;
    Figure figure({.shoulder = {0.25, 1.04, 0}, .hipWidth = 0.125, .armSpread = 24, .armed = false});
    figure.legs({overalls, 0x8CC07A, palette::timber, 0.092});
    figure.arms({shirt, palette::cream, palette::skin, 0.065}, palette::skin);
    figure.bind(Hips).lathe(10, {{{0, 0.47, 0.01}, 0, overalls},
                                 {{0, 0.54, 0.01}, {0.25, 0.2}},
                                 {{0, 0.7, 0.03}, {0.31, 0.27}},
                                 {{0, 0.86, 0.03}, {0.29, 0.255}, shirt, {{Hips, Chest}}},
                                 {{0, 1.06, 0}, {0.24, 0.19}, {}, {{Chest}}},
                                 {{0, 1.18, 0}, 0.1}});
    figure.paint(palette::wood).box({0, 0.765, 0.28}, {0.15, 0.11, 0.025});
    figure.bind(Chest).mirrored([&] {
        figure.paint(overalls).tube(4, {{{0.12, 0.84, 0.245}, {0.045, 0.02}},
                                        {{0.14, 1.07, 0.15}, {0.045, 0.02}},
                                        {{0.15, 1.14, 0}, {0.045, 0.02}},
                                        {{0.12, 1.07, -0.16}, {0.045, 0.02}},
                                        {{0.07, 0.84, -0.21}, {0.045, 0.02}}});
        figure.paint(palette::gold).ellipsoid({0.12, 0.87, 0.252}, Vec3(0.032), 5, 2);
    });
    villagerHead(figure);
    return figure.character();
}

} // namespace skerry::kit
