#include "resources/kit/Characters.h"
#include "resources/kit/Figure.h"

#include <algorithm>

namespace skerry::kit {

namespace {

constexpr Rgb bruteHide = 0x8FA845;
constexpr Rgb bruteFur = 0x6E4630;
constexpr Rgb impHide = 0xE8503F;
constexpr Rgb impWing = 0x7A2448;
constexpr Rgb stalkerCloak = 0x2F3558;
constexpr Rgb stalkerGlow = 0x5CF2E0;

void bruteHead(Figure& figure)
{
    figure.head(bruteHide, {0, 1.43, 0.2}, {0.21, 0.2, 0.2});
    figure.onHead([&] {
        figure.paint(0x7F9A3C).ellipsoid({0, -0.13, 0.06}, {0.235, 0.115, 0.2}, 8, 3);
        figure.paint(0x6F8A35).ellipsoid({0, -0.015, 0.195}, {0.06, 0.04, 0.045}, 5, 2);
        figure.mirrored([&] {
            figure.feature(0xFFF2B0, {{0.04, 0.025}, {0.08, 0.005}, {0.13, 0.025}, {0.135, 0.08}}, 2);
            figure.feature(0xB0202A, oval({0.088, 0.032}, {0.017, 0.02}, 5), 3);
            figure.paint(palette::ink).spike({0.02, 0.05, 0.195}, {0.09, 0.09, 0.17}, {0.18, 0.12, 0.1}, 0.034);
            figure.paint(palette::cream).spike({0.12, -0.1, 0.19}, {0.15, -0.03, 0.225}, {0.155, 0.06, 0.215}, 0.04);
            figure.paint(bruteHide).spike({0.18, 0.02, -0.02}, {0.26, 0.04, -0.03}, {0.34, 0.1, -0.06}, 0.065);
        });
        figure.tube(5, {{{0, 0.17, -0.02}, 0.06, palette::gold},
                        {{0, 0.25, -0.04}, 0.045, palette::ink},
                        {{0, 0.33, -0.09}, 0.085},
                        {{0, 0.3, -0.26}, 0}});
    });
}

void bruteClub(Figure& figure)
{
    figure.tube(6, {{{0, 0, -0.2}, 0, palette::wood},
                    {{0, 0, -0.18}, 0.05},
                    {{0, 0, 0.22}, 0.055},
                    {{0, 0, 0.56}, 0.13, palette::gunmetal},
                    {{0, 0, 0.66}, 0.145, palette::wood},
                    {{0, 0, 0.82}, 0.13},
                    {{0, 0, 0.88}, 0}});
    for (const float roll : {0.0F, 90.0F, 180.0F, 270.0F})
        figure.placed({0, 0, 0.61}, {0, 0, roll},
                      [&] { figure.paint(palette::steel).lathe(3, {{{0, 0.1, 0}, 0.055}, {{0, 0.25, 0}, 0}}); });
}

void impHead(Figure& figure)
{
    figure.head(impHide, {0, 1.33, 0.05}, {0.35, 0.29, 0.3});
    figure.onHead([&] {
        figure.mirrored([&] {
            figure.feature(0xFFE14A, {{0.05, 0}, {0.1, -0.045}, {0.19, -0.035}, {0.235, 0.04}, {0.22, 0.13}}, 2);
            figure.feature(palette::ink, oval({0.145, 0.015}, {0.02, 0.048}, 6), 3);
            figure.feature(0x4A1630, {{0, -0.21}, {0.1, -0.19}, {0.21, -0.085}, {0.1, -0.115}, {0, -0.12}});
            figure.feature(palette::white, {{0.01, -0.12}, {0.04, -0.17}, {0.07, -0.117}}, 2);
            figure.feature(palette::white, {{0.085, -0.116}, {0.125, -0.165}, {0.15, -0.102}}, 2);
            figure.paint(impHide).spike({0.3, -0.02, -0.02}, {0.43, 0, -0.05}, {0.6, 0.07, -0.12}, 0.1);
            figure.tube(5, {{{0.16, 0.2, 0.06}, 0.085, palette::cream},
                            {{0.25, 0.33, 0.07}, 0.06, palette::ink},
                            {{0.2, 0.48, 0.03}, 0}});
        });
    });
}

void impWings(Figure& figure)
{
    figure.bind(Chest).mirrored([&] {
        figure.placed({0.06, 0.98, -0.13}, {0, 32, 0}, [&] {
            const std::vector<Vec3> skin{{0.3, 0.28, 0}, {0, 0, 0},       {0.12, -0.2, 0}, {0.24, -0.06, 0},
                                         {0.4, -0.2, 0}, {0.47, 0.01, 0}, {0.68, -0.03, 0}};
            std::vector<Vec3> back = skin;
            std::reverse(back.begin() + 1, back.end());
            figure.paint(impWing).polygon(skin);
            figure.polygon(back);
            figure.paint(impHide).tube(3, {{{}, 0.035}, {skin[0], 0.035}, {skin.back(), 0}});
        });
    });
}

void stalkerHead(Figure& figure)
{
    figure.head(0xEFEADF, {0, 1.42, 0.15}, {0.22, 0.23, 0.22});
    figure.onHead([&] {
        figure.mirrored([&] {
            figure.feature(palette::ink, {{0.035, 0.01}, {0.08, -0.045}, {0.15, -0.03}, {0.18, 0.04}, {0.15, 0.11}}, 2);
            figure.feature(stalkerGlow, {{0.065, 0.005}, {0.1, -0.02}, {0.145, 0}, {0.145, 0.06}}, 3);
        });
        figure.tube(4, {{{0, -0.07, 0.15}, 0.115, 0xEFEADF}, {{0, -0.1, 0.34}, 0.07, 0xD9A441}, {{0, -0.23, 0.52}, 0}});
        figure.tube(8, {{{0, 0.02, 0.03}, 0.2, palette::ink},
                        {{0, 0.035, 0.12}, {0.265, 0.28}, 0x3F9AA0},
                        {{0, 0.04, 0.08}, {0.285, 0.3}, stalkerCloak},
                        {{0, 0.06, -0.1}, {0.27, 0.28}},
                        {{0, 0.18, -0.27}, 0.13},
                        {{0, 0.38, -0.4}, 0}});
    });
}

} // namespace

Model makeBrute()
{
    Figure figure({.shoulder = {0.47, 1.2, 0.02},
                   .neck = {0, 1.3, 0.12},
                   .cloth = {0, 0.7, -0.24},
                   .armLength = 0.58,
                   .hipWidth = 0.17,
                   .armSpread = 15,
                   .hunch = 9,
                   .clothLift = 0.6});
    figure.legs({bruteHide, bruteFur, palette::timber, 0.115});
    figure.arms({bruteHide, bruteHide, palette::gunmetal, 0.125}, bruteHide);
    figure.bind(Hips).lathe(8, {{{0, 0.56, 0}, 0, palette::ink},
                                {{0, 0.44, 0}, {0.36, 0.28}, bruteFur},
                                {{0, 0.64, 0.01}, {0.33, 0.28}, palette::ink},
                                {{0, 0.74, 0.02}, {0.34, 0.3}, 0xB5C46A, {{Hips, Chest}}},
                                {{0, 0.93, 0.04}, {0.38, 0.34}, bruteHide, {{Chest}}},
                                {{0, 1.22, -0.02}, {0.47, 0.32}},
                                {{0, 1.42, -0.04}, {0.3, 0.21}},
                                {{0, 1.48, -0.02}, 0}});
    figure.paint(palette::cream).bind(Hips).ellipsoid({0, 0.69, 0.28}, {0.1, 0.095, 0.06}, 6, 3);
    figure.paint(palette::ink).mirrored([&] { figure.box({0.036, 0.7, 0.325}, {0.036, 0.036, 0.02}); });
    figure.paint(palette::red).bind(Cloth).spike({0, 0.7, -0.24}, {0, 0.5, -0.3}, {0, 0.24, -0.31}, 0.13);
    figure.bind({LeftArm, Chest}).placed({0.5, 1.25, 0.02}, {0, 0, -26}, [&] {
        figure.lathe(7, {{{}, 0, bruteFur},
                         {{0, -0.05, 0}, 0.26},
                         {{0, 0.04, 0}, 0.21, palette::iron},
                         {{0, 0.14, 0}, 0.14},
                         {{0, 0.17, 0}, 0}});
        for (const float z : {-0.08F, 0.08F})
            figure.paint(palette::cream).tube(4, {{{0.03, 0.11, z}, 0.06}, {{0.08, 0.32, 1.7F * z}, 0}});
    });
    bruteHead(figure);
    figure.carry([&] { bruteClub(figure); });
    return figure.character();
}

Model makeImp()
{
    Figure figure({.shoulder = {0.19, 1.0, 0},
                   .neck = {0, 1.08, 0.02},
                   .cloth = {0, 0.66, -0.14},
                   .armLength = 0.42,
                   .hipWidth = 0.1,
                   .armSpread = 26,
                   .hunch = 8,
                   .clothLift = 0.5,
                   .armed = false});
    figure.legs({impWing, impHide, palette::ink, 0.058});
    figure.arms({impHide, impHide, palette::gold, 0.045}, impHide);
    figure.bind(Hips).lathe(8, {{{0, 0.52, 0}, 0, impWing},
                                {{0, 0.57, 0}, {0.19, 0.16}},
                                {{0, 0.69, 0.02}, {0.22, 0.2}, impHide},
                                {{0, 0.84, 0.02}, {0.2, 0.185}, {}, {{Hips, Chest}}},
                                {{0, 1.02, 0}, {0.16, 0.12}, {}, {{Chest}}},
                                {{0, 1.1, 0}, 0.08}});
    figure.paint(0xFFB070).bind({Hips, Chest}).ellipsoid({0, 0.8, 0.13}, {0.13, 0.14, 0.1}, 6, 3);
    figure.bind(Hips).tube(4, {{{0, 0.66, -0.12}, 0.05, impHide},
                               {{0, 0.48, -0.34}, 0.04, {}, {{Cloth}}},
                               {{0.04, 0.48, -0.56}, 0.032},
                               {{0.08, 0.64, -0.68}, 0.025, impWing},
                               {{0.085, 0.66, -0.69}, {0.1, 0.04}},
                               {{0.11, 0.84, -0.72}, 0}});
    impWings(figure);
    impHead(figure);
    return figure.character();
}

Model makeStalker()
{
    Figure figure({.shoulder = {0.24, 1.12, 0.04},
                   .neck = {0, 1.22, 0.08},
                   .cloth = {0, 1.2, -0.13},
                   .armLength = 0.52,
                   .hipWidth = 0.1,
                   .armSpread = 18,
                   .hunch = 14,
                   .clothLift = 0.8,
                   .armed = false});
    figure.legs({palette::ink, 0xB9B4C8, 0x4A4F78, 0.056});
    figure.arms({palette::ink, 0xB9B4C8, 0x4A4F78, 0.046}, palette::ink);
    figure.bind(Hips).lathe(6, {{{0, 0.6, 0}, 0, palette::ink},
                                {{0, 0.5, 0}, {0.22, 0.17}, 0x4A4F78},
                                {{0, 0.72, 0}, {0.14, 0.115}, 0x3F9AA0},
                                {{0, 0.8, 0}, {0.135, 0.11}, 0x4A4F78, {{Hips, Chest}}},
                                {{0, 1.1, 0.02}, {0.22, 0.17}, {}, {{Chest}}},
                                {{0, 1.28, 0.04}, 0.1}});
    figure.paint(stalkerGlow).bind(Chest).ellipsoid({0, 1.02, 0.15}, {0.05, 0.07, 0.04}, 4, 2);
    figure.mirrored([&] {
        figure.paint(stalkerCloak).bind(Chest);
        figure.spike({0.1, 1.2, 0.03}, {0.28, 1.23, 0.02}, {0.5, 1.3, -0.04}, 0.11);
        figure.spike({0.12, 1.16, 0.05}, {0.3, 1.13, 0.05}, {0.45, 1.06, 0.02}, 0.1);
        figure.bind(Cloth).tube(
            4, {{{0.13, 1.2, -0.1}, {0.12, 0.04}}, {{0.22, 0.7, -0.22}, {0.16, 0.03}}, {{0.3, 0.3, -0.26}, 0}});
        figure.inHand(LeftHand, [&] {
            for (const float z : {-0.035F, 0.035F})
                figure.paint(palette::steel).spike({0.03, 0, z}, {0.06, -0.2, 1.6F * z}, {0, -0.42, 2 * z}, 0.03);
        });
    });
    figure.paint(0x3F9AA0).bind(Cloth).tube(
        4, {{{0, 1.2, -0.13}, {0.12, 0.04}}, {{0, 0.66, -0.25}, {0.17, 0.03}}, {{0, 0.2, -0.3}, 0}});
    stalkerHead(figure);
    return figure.character();
}

} // namespace skerry::kit
