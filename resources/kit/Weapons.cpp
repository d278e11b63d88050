#include "resources/kit/Weapons.h"

namespace skerry::kit {

namespace {

Model faceted(void (*draw)(MeshBuilder&))
{
    MeshBuilder builder;
    draw(builder.shade(Shading::Flat));
    return builder.model();
}

void drawGunGrip(MeshBuilder& gun, Rgb color)
{
    gun.paint(color).profile({{-0.06, -0.085}, {0.012, -0.095}, {0.04, 0.05}, {-0.035, 0.05}}, 0.05);
    gun.paint(palette::ink).profile({{0.03, -0.005}, {0.085, 0.005}, {0.1, 0.05}, {0.03, 0.05}}, 0.016);
}

void drawPistol(MeshBuilder& gun)
{
    drawGunGrip(gun, palette::leather);
    gun.paint(palette::gunmetal).box({0, 0.062, 0.085}, {0.056, 0.034, 0.26});
    gun.paint(palette::steel)
        .profile({{-0.07, 0.078}, {0.24, 0.078}, {0.24, 0.125}, {0.225, 0.14}, {-0.05, 0.14}}, 0.064);
    gun.paint(palette::gold).rod(6, {0, 0.106, 0.24}, {0, 0.106, 0.28}, 0.025);
    gun.paint(palette::orange).box({0, 0.15, 0.205}, {0.012, 0.022, 0.025});
    gun.mirrored([&] {
        gun.paint(palette::gunmetal).box({0.018, 0.148, -0.03}, {0.013, 0.018, 0.022});
        gun.box({0.032, 0.108, 0}, {0.004, 0.036, 0.07});
    });
}

void drawRifle(MeshBuilder& gun)
{
    drawGunGrip(gun, palette::gunmetal);
    gun.paint(palette::iron).profile({{-0.08, 0.045}, {0.2, 0.045}, {0.2, 0.15}, {-0.04, 0.15}, {-0.08, 0.125}}, 0.07);
    gun.paint(palette::orange).profile({{-0.29, -0.03}, {-0.08, 0.06}, {-0.08, 0.12}, {-0.29, 0.115}}, 0.052);
    gun.profile({{0.2, 0.04}, {0.38, 0.055}, {0.41, 0.135}, {0.2, 0.14}}, 0.078);
    gun.paint(palette::gunmetal).box({0, 0.043, -0.3}, {0.06, 0.16, 0.025});
    gun.profile({{0.185, -0.085}, {0.175, 0.045}, {0.11, 0.045}, {0.105, -0.03}, {0.125, -0.11}}, 0.044);
    gun.rod(6, {0, 0.102, 0.4}, {0, 0.102, 0.56}, 0.02);
    gun.rod(6, {0, 0.102, 0.54}, {0, 0.102, 0.62}, 0.033);
    gun.box({0, 0.16, 0.37}, {0.012, 0.055, 0.025});
    gun.mirrored([&] {
        gun.paint(palette::gunmetal).box({0.022, 0.165, 0.02}, {0.014, 0.035, 0.04});
        gun.paint(0x4FD8E0).box({0.036, 0.105, 0.08}, {0.004, 0.018, 0.14});
    });
}

void drawShotgun(MeshBuilder& gun)
{
    gun.paint(palette::leather);
    gun.profile({{-0.02, -0.02}, {0.05, 0.04}, {0.04, 0.11}, {-0.05, 0.075}, {-0.3, 0.06}, {-0.3, -0.085}}, 0.058);
    gun.paint(palette::ink).profile({{0.02, 0}, {0.09, 0}, {0.11, 0.045}, {0.04, 0.045}}, 0.016);
    gun.paint(palette::gold).box({0, -0.012, -0.305}, {0.064, 0.155, 0.02});
    gun.paint(palette::iron).profile({{0.03, 0.04}, {0.17, 0.04}, {0.17, 0.135}, {0.07, 0.135}, {0.03, 0.11}}, 0.092);
    gun.paint(palette::wood).profile({{0.18, 0.035}, {0.38, 0.04}, {0.41, 0.09}, {0.18, 0.09}}, 0.098);
    gun.paint(palette::gold).box({0, 0.135, 0.56}, {0.012, 0.025, 0.02});
    gun.mirrored([&] {
        gun.tube(6, {{{0.028, 0.102, 0.17}, 0.031, palette::gunmetal},
                     {{0.028, 0.102, 0.56}, 0.031, palette::gold},
                     {{0.029, 0.102, 0.61}, 0.038, palette::ink},
                     {{0.029, 0.102, 0.611}, 0}});
    });
}

void drawGrenade(MeshBuilder& grenade)
{
    constexpr Rgb olive = 0x5F9A48;
    grenade.lathe(8, {{{0, -0.1, 0}, 0, olive},
                      {{0, -0.08, 0}, 0.062},
                      {{0, -0.02, 0}, 0.092, palette::gold},
                      {{0, 0.015, 0}, 0.092, olive},
                      {{0, 0.075, 0}, 0.062, palette::iron},
                      {{0, 0.09, 0}, 0.032},
                      {{0, 0.135, 0}, 0.032},
                      {{0, 0.135, 0}, 0}});
    grenade.paint(palette::steel)
        .tube(4, {{{0, 0.14, 0.03}, {0.024, 0.01}},
                  {{0, 0.13, -0.06}, {0.024, 0.01}},
                  {{0, 0.04, -0.108}, {0.022, 0.01}},
                  {{0, -0.05, -0.105}, 0}});
    grenade.paint(palette::red).placed({0.058, 0.115, 0}, {}, [&] {
        grenade.prism(oval({0, 0}, {0.03, 0.03}, 6), 0.012);
    });
}

} // namespace

void drawSword(MeshBuilder& builder)
{
    builder.placed({}, {90, 0, 0}, [&] {
        builder.paint(palette::timber).lathe(4, {{{0, -0.11, 0}, 0.028}, {{0, 0.09, 0}, 0.028}});
        builder.paint(palette::gold).ellipsoid({0, -0.12, 0}, Vec3(0.05), 4, 2);
        builder.box({0, 0.105, 0}, {0.06, 0.045, 0.24});
        builder.paint(palette::steel);
        // A diamond section, so that the two bevels catch the light differently.
        builder.frontAndBack([&] {
            const Vec3 root(0.022, 0.12, 0);
            const Vec3 ridge(0.022, 0.6, 0);
            const Vec3 tip(0, 0.76, 0);
            builder.polygon({root, ridge, {0, 0.62, 0.07}, {0, 0.12, 0.055}});
            builder.polygon({ridge, tip, {0, 0.62, 0.07}});
            builder.polygon({root, {0, 0.12, -0.055}, {0, 0.62, -0.07}, ridge});
            builder.polygon({ridge, {0, 0.62, -0.07}, tip});
        });
    });
}

void drawHammer(MeshBuilder& builder)
{
    constexpr Rgb face = 0x7F8AAB;
    constexpr Rgb head = 0x4D5470;
    builder.paint(palette::timber).tube(5, {{{0, 0, -0.24}, 0}, {{0, 0, -0.2}, 0.045}, {{0, 0, 0.62}, 0.038}});
    builder.placed({0, 0, 0.72}, {}, [&] {
        builder.lathe(6, {{{0, -0.3, 0}, 0, face},
                          {{0, -0.3, 0}, 0.14},
                          {{0, -0.23, 0}, 0.2, head},
                          {{0, -0.05, 0}, 0.16, 0xFF9A2E},
                          {{0, 0.05, 0}, 0.16, head},
                          {{0, 0.23, 0}, 0.2, face},
                          {{0, 0.3, 0}, 0.14},
                          {{0, 0.3, 0}, 0}});
    });
}

void drawArrow(MeshBuilder& builder)
{
    builder.paint(palette::wood).tube(3, {{{0, 0, -0.6}, 0.014}, {{0, 0, 0}, 0.014}});
    builder.paint(palette::steel).tube(4, {{{0, 0, -0.03}, 0}, {{0, 0, 0}, {0.045, 0.02}}, {{0, 0, 0.1}, 0}});
    for (const float roll : {0.0F, 120.0F, 240.0F}) {
        builder.paint(roll == 0 ? palette::cream : palette::red).placed({}, {0, 0, roll}, [&] {
            const std::vector<Vec3> vane{{0, 0, -0.57}, {0, 0.055, -0.6}, {0, 0.05, -0.5}, {0, 0, -0.43}};
            builder.polygon(vane);
            builder.polygon({vane.rbegin(), vane.rend()});
        });
    }
}

Model makeBow()
{
    // The first joint is the stave, and the second the middle of the string.
    constexpr Joint stave = Hips;
    constexpr Joint nock = Chest;
    constexpr Vec3 slack(0, 0, -0.17);
    MeshBuilder bow;
    bow.shade(Shading::Flat);
    for (const float side : {1.0F, -1.0F}) {
        const auto at = [side](float y, float z) { return Vec3(0, side * y, z); };
        bow.bind(stave).tube(4, {{at(0, 0), 0.036, palette::red},
                                 {at(0.08, 0), 0.036, palette::gold},
                                 {at(0.11, 0.005), 0.042, palette::wood},
                                 {at(0.26, -0.02), {0.04, 0.03}},
                                 {at(0.4, -0.11), {0.034, 0.024}, palette::leather},
                                 {at(0.49, -0.17), 0.024, palette::gold},
                                 {at(0.58, -0.13), 0}});
        bow.tube(3, {{at(0.48, -0.17), 0.0045, palette::cream}, {slack, 0.0045, {}, {{nock}}}});
    }
    Clip draw{"draw", 0.6, {{}, {}}};
    draw.frames.back().shifts[nock] = {0, 0, -0.3};
    return {{{bow.mesh()}}, {{"stave", JointCount, {}}, {"nock", stave, slack}}, {draw}};
}

Model makeSword()
{
    return faceted(drawSword);
}

Model makeHammer()
{
    return faceted(drawHammer);
}

Model makeArrow()
{
    return faceted(drawArrow);
}

Model makePistol()
{
    return faceted(drawPistol);
}

Model makeRifle()
{
    return faceted(drawRifle);
}

Model makeShotgun()
{
    return faceted(drawShotgun);
}

Model makeGrenade()
{
    return faceted(drawGrenade);
}

} // namespace skerry::kit
