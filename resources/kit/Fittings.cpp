#include "resources/kit/MeshBuilder.h"
#include "resources/kit/Props.h"

namespace skerry::kit {

// A portcullis, 3 m wide and 3 m high, standing across X.
Model makeGate()
{
    MeshBuilder gate;
    gate.shade(Shading::Flat);
    for (int bar = -3; bar <= 3; ++bar) {
        const float x = 0.37F * static_cast<float>(bar);
        gate.lathe(4, {{{x, 0, 0}, 0, palette::iron},
                       {{x, 0.22, 0}, 0.085, palette::gunmetal},
                       {{x, 0.26, 0}, 0.065},
                       {{x, 2.8, 0}, 0.065}});
    }
    for (const float y : {0.6F, 1.5F, 2.87F}) {
        gate.paint(palette::leather).box({0, y, 0}, {2.7, 0.26, 0.18});
        gate.paint(palette::iron).mirrored([&] { gate.box({1.38, y, 0}, {0.24, 0.2, 0.26}); });
    }
    gate.paint(palette::timber).mirrored([&] { gate.box({1.38, 1.5, 0}, {0.22, 3, 0.22}); });
    gate.paint(palette::gold).placed({0, 1.5, 0}, {}, [&] {
        gate.prism(oval({0, 0}, {0.32, 0.34}, 8), 0.26);
        gate.paint(palette::ink).prism(oval({0, 0.07}, {0.085, 0.085}, 6), 0.28);
        gate.prism({{-0.075, -0.17}, {0.075, -0.17}, {0, 0.1}}, 0.275);
    });
    return gate.model();
}

Model makeFlag()
{
    MeshBuilder flag;
    flag.shade(Shading::Flat)
        .lathe(6, {{{0, -footingDepth, 0}, 0.36, palette::darkStone},
                   {{0, 0.12, 0}, 0.33, palette::stone},
                   {{0, 0.24, 0}, 0.2},
                   {{0, 0.25, 0}, 0.05, palette::wood},
                   {{0, 2.5, 0}, 0.04}});
    flag.paint(palette::gold).ellipsoid({0, 2.56, 0}, Vec3(0.09), 6, 3);
    constexpr int strips = 6;
    const auto at = [](int strip, float height) {
        const float along = ratio(strip, strips);
        return Vec3(0.03F + 1.15F * along, 2.08F - 0.1F * along + height * (0.36F - 0.3F * along),
                    0.1F * wave(1.2F * along));
    };
    const std::array<float, 4> edges{-1, -0.25, 0.25, 1};
    for (int strip = 0; strip < strips; ++strip) {
        for (std::size_t band = 0; band < 3; ++band) {
            const std::vector<Vec3> cloth{at(strip, edges[band]), at(strip + 1, edges[band]),
                                          at(strip + 1, edges[band + 1]), at(strip, edges[band + 1])};
            flag.paint(band == 1 ? palette::cream : palette::red).polygon(cloth);
            flag.polygon({cloth[0], cloth[3], cloth[2], cloth[1]});
        }
    }
    return flag.model();
}

Model makeCrate()
{
    MeshBuilder crate;
    crate.shade(Shading::Flat).paint(0xCB9860).box({0, 0.45, 0}, Vec3(0.82));
    crate.paint(palette::leather);
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F}) {
        crate.placed({0, 0.45, 0}, {0, turn, 0}, [&] {
            crate.box({0.39, 0, 0.39}, {0.13, 0.9, 0.13});
            for (const float y : {-0.39F, 0.39F})
                crate.box({0, y, 0.39}, {0.66, 0.12, 0.12});
            crate.placed({0, 0, 0.41}, {0, 0, 45}, [&] { crate.box({}, {0.98, 0.11, 0.04}); });
        });
    }
    return crate.model();
}

Model makeBarrel()
{
    MeshBuilder barrel;
    barrel.shade(Shading::Flat)
        .lathe(9, {{{}, 0, palette::wood},
                   {{}, 0.33},
                   {{0, 0.18, 0}, 0.39, palette::gunmetal},
                   {{0, 0.27, 0}, 0.41, palette::wood},
                   {{0, 0.5, 0}, 0.43},
                   {{0, 0.73, 0}, 0.41, palette::gunmetal},
                   {{0, 0.82, 0}, 0.39, palette::wood},
                   {{0, 1, 0}, 0.33},
                   {{0, 1, 0}, 0.28, palette::leather},
                   {{0, 0.95, 0}, 0.27},
                   {{0, 0.95, 0}, 0}});
    return barrel.model();
}

Model makeLantern()
{
    MeshBuilder post;
    post.shade(Shading::Flat)
        .lathe(4, {{{0, -footingDepth, 0}, 0.24, palette::darkStone},
                   {{0, 0.35, 0}, 0.2},
                   {{0, 0.42, 0}, 0.1, palette::timber},
                   {{0, 2.7, 0}, 0.085},
                   {{0, 2.8, 0}, 0}});
    post.paint(palette::timber).box({0.28, 2.55, 0}, {0.8, 0.09, 0.08});
    post.rod(4, {0, 2.15, 0}, {0.36, 2.52, 0}, 0.04);
    post.placed({0.56, 2.02, 0}, {}, [&] {
        post.lathe(4, {{{}, 0, palette::gunmetal},
                       {{0, 0.03, 0}, 0.13},
                       {{0, 0.06, 0}, 0.12, 0xFFE68A},
                       {{0, 0.3, 0}, 0.17, palette::gunmetal},
                       {{0, 0.3, 0}, 0.23},
                       {{0, 0.43, 0}, 0.03},
                       {{0, 0.5, 0}, 0.03}});
    });
    return post.model();
}

} // namespace skerry::kit
