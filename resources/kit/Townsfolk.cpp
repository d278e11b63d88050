#include "resources/kit/Characters.h"
#include "resources/kit/Figure.h"

namespace skerry::kit {

namespace {

constexpr Rgb lips = 0xA83F3A;

void smile(Figure& figure)
{
    figure.feature(lips, {{-0.05, -0.12}, {-0.022, -0.152}, {0.022, -0.152}, {0.05, -0.12}});
}

void lashes(Figure& figure)
{
    figure.mirrored([&] { figure.feature(palette::ink, {{0.12, 0.01}, {0.175, 0.045}, {0.11, 0.038}}); });
}

void guardHead(Figure& figure)
{
    constexpr Rgb whiskers = 0x4A2E22;
    constexpr Rgb tan = 0xE8B088;
    figure.head(tan, {0, 1.38, 0.01}, {0.275, 0.25, 0.26});
    figure.onHead([&] {
        figure.friendlyFace(whiskers, 0.022, tan);
        figure.paint(0xDE9672).ellipsoid({0, -0.06, 0.255}, {0.045, 0.04, 0.045}, 5, 2);
        figure.paint(whiskers).ellipsoid({0, -0.01, -0.08}, {0.28, 0.19, 0.22}, 6, 3);
        figure.mirrored([&] { figure.spike({0, -0.105, 0.235}, {0.09, -0.14, 0.225}, {0.2, -0.085, 0.215}, 0.05); });
        figure.placed({0, 0.125, -0.02}, {-12, 0, 0}, [&] {
            figure.lathe(10, {{{}, 0.2, palette::gunmetal},
                              {{0, -0.04, 0}, 0.385, palette::steel},
                              {{0, 0.03, 0}, 0.28, palette::gold},
                              {{0, 0.075, 0}, 0.27, palette::steel},
                              {{0, 0.18, 0}, 0.185},
                              {{0, 0.235, 0}, 0}});
            figure.paint(palette::red)
                .tube(4, {{{0, 0.2, 0.08}, 0.03},
                          {{0, 0.29, -0.03}, 0.075},
                          {{0, 0.26, -0.22}, 0.085},
                          {{0, 0.08, -0.4}, 0}});
        });
    });
}

void guardAxe(Figure& figure)
{
    figure.paint(palette::timber)
        .tube(4, {{{0, 0, -0.3}, 0},
                  {{0, 0, -0.28}, 0.032},
                  {{0, 0, 0.74}, 0.032, palette::steel},
                  {{0, 0, 0.78}, 0.05},
                  {{0, 0, 0.98}, 0}});
    figure.paint(palette::steel)
        .profile({{0.62, 0.1}, {0.55, -0.04}, {0.45, -0.17}, {0.62, -0.24}, {0.79, -0.17}, {0.69, -0.04}}, 0.03);
}

void archerHead(Figure& figure, Rgb hood)
{
    constexpr Rgb hair = 0xF7D05C;
    figure.head(palette::skin, {0, 1.4, 0.02}, {0.27, 0.255, 0.26});
    figure.onHead([&] {
        figure.friendlyFace(0xB8862F, 0.01);
        lashes(figure);
        smile(figure);
        // The hood is a tube that runs from around the face back to a drooping point.
        figure.tube(8, {{{0, 0.02, 0.07}, 0.25, 0x245C38},
                        {{0, 0.025, 0.14}, {0.315, 0.305}, 0x7FBF5A},
                        {{0, 0.03, 0.1}, {0.335, 0.325}, hood},
                        {{0, 0.04, -0.1}, {0.335, 0.325}},
                        {{0, 0.07, -0.28}, 0.2},
                        {{0, 0.07, -0.44}, 0.08},
                        {{0, -0.06, -0.56}, 0}});
        figure.paint(hair);
        figure.spike({0.04, 0.24, 0.13}, {-0.08, 0.18, 0.21}, {-0.21, 0.05, 0.19}, 0.085);
        figure.spike({0.04, 0.24, 0.13}, {0.14, 0.17, 0.19}, {0.23, 0.03, 0.17}, 0.07);
        figure.tube(4, {{{0.21, -0.06, 0.12}, 0.05},
                        {{0.2, -0.2, 0.17}, 0.07},
                        {{0.18, -0.32, 0.2}, 0.04, palette::red},
                        {{0.175, -0.35, 0.205}, 0.04, hair},
                        {{0.17, -0.39, 0.21}, 0.055},
                        {{0.16, -0.48, 0.2}, 0}});
        figure.paint(palette::red).spike({-0.26, 0.17, 0.04}, {-0.33, 0.3, -0.06}, {-0.35, 0.41, -0.24}, 0.06);
    });
}

void archerQuiver(Figure& figure)
{
    figure.bind(Chest).placed({0.08, 0.68, -0.26}, {0, 0, 32}, [&] {
        figure.lathe(5, {{{}, 0, palette::leather},
                         {{0, 0.02, 0}, 0.07},
                         {{0, 0.4, 0}, 0.09, palette::gold},
                         {{0, 0.45, 0}, 0.1, palette::ink},
                         {{0, 0.44, 0}, 0}});
        for (const float x : {-0.04F, 0.04F})
            figure.paint(x < 0 ? palette::red : palette::cream)
                .spike({x, 0.44, 0}, {1.5F * x, 0.58, 0}, {2 * x, 0.66, 0}, 0.04);
    });
}

void farmerHead(Figure& figure, Rgb skin)
{
    constexpr Rgb hair = 0x3A2430;
    figure.head(skin, {0, 1.41, 0.02}, {0.28, 0.26, 0.265});
    figure.onHead([&] {
        figure.friendlyFace(hair, -0.004, skin);
        lashes(figure);
        smile(figure);
        figure.placed({0, 0.03, -0.015}, {-38, 0, 0}, [&] {
            figure.lathe(10, {{{0, -0.05, 0}, 0.25, hair},
                              {{0, -0.015, 0}, 0.3},
                              {{0, 0.06, 0}, 0.3, palette::cream},
                              {{0, 0.1, 0}, 0.305, palette::red},
                              {{0, 0.23, 0}, 0.2},
                              {{0, 0.29, 0}, 0}});
        });
        figure.mirrored([&] {
            figure.paint(palette::red).spike({0, 0.27, 0.07}, {0.09, 0.35, 0.08}, {0.2, 0.39, 0.05}, 0.06);
            figure.paint(hair).ellipsoid({0.29, -0.14, -0.08}, Vec3(0.115), 6, 3);
        });
    });
}

void farmerFork(Figure& figure)
{
    figure.paint(palette::wood).tube(4, {{{0, 0, -0.32}, 0}, {{0, 0, -0.3}, 0.028}, {{0, 0, 0.6}, 0.028}});
    figure.paint(palette::iron).box({0, 0, 0.6}, {0.035, 0.26, 0.04});
    for (const float y : {-0.11F, 0.0F, 0.11F})
        figure.tube(3, {{{0, y, 0.6}, 0.026}, {{0, 1.15F * y, 0.92}, 0}});
}

void scavengerHead(Figure& figure)
{
    constexpr Rgb neon = 0x3FF0E0;
    figure.head(0xD9A584, {0, 1.39, 0.03}, {0.265, 0.25, 0.255});
    figure.onHead([&] {
        figure.paint(palette::ink).lathe(10, {{{0, -0.015, 0}, {0.28, 0.27}}, {{0, 0.065, 0}, {0.272, 0.262}}});
        figure.mirrored([&] {
            figure.tube(6, {{{0.1, 0.025, 0.19}, 0.1, palette::gold},
                            {{0.115, 0.025, 0.285}, 0.092},
                            {{0.116, 0.025, 0.287}, 0.068, neon},
                            {{0.118, 0.025, 0.3}, 0}});
            figure.paint(palette::orange).rod(5, {0.08, -0.15, 0.21}, {0.2, -0.2, 0.25}, 0.058);
        });
        figure.tube(6, {{{0, -0.12, 0.1}, {0.2, 0.14}, palette::gunmetal},
                        {{0, -0.15, 0.29}, 0.08, palette::iron},
                        {{0, -0.16, 0.33}, 0.07, palette::ink},
                        {{0, -0.16, 0.331}, 0}});
        figure.paint(0xF0409A);
        for (const float lean : {32.0F, 2.0F, -30.0F, -62.0F})
            figure.placed({}, {lean, 0, 0},
                          [&] { figure.spike({0, 0.21, 0}, {0, 0.32, -0.01}, {0, 0.43, -0.07}, 0.085); });
    });
}

} // namespace

Model makeGuard()
{
    Figure figure({.shoulder = {0.27, 1.07, 0}, .hipWidth = 0.12, .armSpread = 16});
    figure.legs({palette::gunmetal, palette::steel, palette::iron, 0.088});
    figure.arms({palette::iron, palette::iron, palette::leather, 0.066}, palette::leather);
    figure.bind(Hips).lathe(8, {{{0, 0.58, 0}, 0, palette::ink},
                                {{0, 0.47, 0}, {0.29, 0.22}, palette::cream},
                                {{0, 0.52, 0}, {0.28, 0.21}, palette::blue},
                                {{0, 0.7, 0}, {0.235, 0.18}, palette::timber},
                                {{0, 0.78, 0}, {0.225, 0.175}, palette::blue, {{Hips, Chest}}},
                                {{0, 1.02, 0.01}, {0.26, 0.205}, palette::steel, {{Chest}}},
                                {{0, 1.18, 0}, {0.17, 0.14}}});
    figure.paint(palette::gold).box({0, 0.74, 0.168}, {0.09, 0.085, 0.03});
    figure.bind(Chest).ellipsoid({0, 0.92, 0.18}, {0.1, 0.1, 0.035}, 4, 2);
    figure.mirrored([&] {
        figure.bind({LeftArm, Chest}).placed({0.29, 1.07, 0}, {0, 0, -28}, [&] {
            figure.lathe(6, {{{}, 0, palette::gold},
                             {{0, -0.02, 0}, 0.15},
                             {{0, 0.015, 0}, 0.15, palette::steel},
                             {{0, 0.09, 0}, 0.1},
                             {{0, 0.115, 0}, 0}});
        });
    });
    guardHead(figure);
    figure.carry([&] { guardAxe(figure); });
    return figure.character();
}

Model makeArcher()
{
    constexpr Rgb green = 0x3E9A55;
    Figure figure({.shoulder = {0.21, 1.06, 0}, .armLength = 0.42, .hipWidth = 0.1, .armed = false});
    figure.legs({0x3F4A44, palette::wood, palette::leather, 0.07});
    figure.arms({palette::cream, palette::cream, palette::timber, 0.054}, palette::skin);
    figure.bind(Hips).lathe(8, {{{0, 0.6, 0}, 0, palette::ink},
                                {{0, 0.5, 0}, {0.25, 0.19}, 0x7FBF5A},
                                {{0, 0.72, 0}, {0.18, 0.14}, palette::timber},
                                {{0, 0.79, 0}, {0.16, 0.125}, palette::wood, {{Hips, Chest}}},
                                {{0, 1.02, 0.01}, {0.19, 0.165}, {}, {{Chest}}},
                                {{0, 1.13, 0}, 0.1}});
    figure.paint(palette::gold).box({0, 0.755, 0.125}, {0.07, 0.07, 0.03});
    figure.paint(green).bind(Chest).lathe(
        8, {{{0, 1.04, 0}, 0.15}, {{0, 1, -0.01}, {0.29, 0.22}}, {{0, 1.13, 0}, {0.25, 0.18}}, {{0, 1.22, 0}, 0.13}});
    figure.lathe(4, {{{0, 0.46, -0.25}, 0, {}, {{Cloth}}},
                     {{0, 0.6, -0.22}, {0.32, 0.03}},
                     {{0, 1.1, -0.15}, {0.24, 0.04}, {}, {{Chest}}}});
    archerQuiver(figure);
    archerHead(figure, green);
    return figure.character();
}

Model makeFarmer()
{
    constexpr Rgb dress = 0xF2B33D;
    constexpr Rgb skin = 0xB97A52;
    Figure figure({.shoulder = {0.225, 1.06, 0}, .armSpread = 22});
    figure.legs({palette::cream, palette::red, palette::timber, 0.072});
    figure.arms({palette::cream, dress, skin, 0.06}, skin);
    figure.bind(Hips).lathe(8, {{{0, 0.5, 0}, 0, palette::cream},
                                {{0, 0.36, 0}, {0.35, 0.32}, palette::red},
                                {{0, 0.42, 0}, {0.345, 0.31}, dress},
                                {{0, 0.64, 0}, {0.28, 0.24}},
                                {{0, 0.76, 0}, {0.185, 0.15}, palette::cream},
                                {{0, 0.82, 0}, {0.18, 0.145}, 0x3F8F8A, {{Hips, Chest}}},
                                {{0, 1, 0.02}, {0.21, 0.18}, palette::cream, {{Chest}}},
                                {{0, 1.17, 0}, 0.11}});
    figure.paint(palette::cream).bind(Hips);
    figure.polygon({{-0.1, 0.64, 0.24}, {0.1, 0.64, 0.24}, {0.07, 0.76, 0.146}, {-0.07, 0.76, 0.146}});
    figure.polygon({{-0.125, 0.45, 0.31}, {0.125, 0.45, 0.31}, {0.1, 0.64, 0.24}, {-0.1, 0.64, 0.24}});
    figure.mirrored([&] { figure.spike({0, 0.79, -0.14}, {0.1, 0.8, -0.2}, {0.19, 0.7, -0.24}, 0.06); });
    farmerHead(figure, skin);
    figure.carry([&] { farmerFork(figure); });
    return figure.character();
}

Model makeScavenger()
{
    constexpr Rgb jacket = 0xD9662B;
    Figure figure({.shoulder = {0.25, 1.07, 0}, .armLength = 0.43, .armSpread = 16, .hunch = 7});
    figure.legs({0x4C566E, palette::iron, palette::ink, 0.085});
    figure.arms({jacket, palette::cream, palette::gunmetal, 0.064}, 0xD9A584);
    figure.bind(Hips).lathe(8, {{{0, 0.54, 0}, 0, 0x4C566E},
                                {{0, 0.58, 0}, {0.22, 0.16}},
                                {{0, 0.69, 0}, {0.21, 0.16}, palette::ink},
                                {{0, 0.76, 0}, {0.225, 0.175}, jacket, {{Hips, Chest}}},
                                {{0, 0.92, 0}, {0.24, 0.19}, palette::cream, {{Chest}}},
                                {{0, 0.97, 0}, {0.245, 0.19}, jacket},
                                {{0, 1.12, 0}, {0.2, 0.15}, palette::gunmetal},
                                {{0, 1.25, -0.02}, {0.27, 0.23}},
                                {{0, 1.15, 0}, 0}});
    figure.paint(palette::wood).bind(Hips).mirrored([&] { figure.box({0.13, 0.68, 0.15}, {0.1, 0.12, 0.07}); });
    figure.paint(0x6B7A55).bind(Chest).box({0, 0.92, -0.26}, {0.34, 0.38, 0.19});
    figure.paint(palette::iron).rod(6, {-0.08, 0.7, -0.38}, {-0.08, 1.08, -0.38}, 0.075);
    figure.tube(3, {{{0.13, 1.1, -0.31}, 0.016}, {{0.2, 1.62, -0.4}, 0.012}});
    figure.paint(palette::red).ellipsoid({0.2, 1.64, -0.4}, Vec3(0.04), 4, 2);
    figure.paint(palette::iron).bind({LeftArm, Chest}).ellipsoid({0.29, 1.1, 0}, {0.14, 0.09, 0.14}, 6, 3);
    scavengerHead(figure);
    figure.carry([&] {
        figure.paint(palette::red)
            .tube(4, {{{0, 0, -0.16}, 0},
                      {{0, 0, -0.14}, 0.03},
                      {{0, 0, 0.52}, 0.03, palette::iron},
                      {{0, -0.05, 0.63}, 0.034},
                      {{0, -0.16, 0.62}, 0.03},
                      {{0, -0.23, 0.54}, 0}});
    });
    return figure.character();
}

} // namespace skerry::kit
