#include "resources/kit/MeshBuilder.h"
#include "resources/kit/Props.h"

namespace skerry::kit {
namespace {

void wellShaft(MeshBuilder& well)
{
    well.lathe(10, {{{0, -footingDepth, 0}, 0.98, palette::darkStone},
                    {{0, 0.7, 0}, 0.9, palette::stone},
                    {{0, 0.7, 0}, 1.02},
                    {{0, 0.9, 0}, 1},
                    {{0, 0.9, 0}, 0.72, 0x565A6C},
                    {{0, 0.45, 0}, 0.7, 0x3AA6D0},
                    {{0, 0.45, 0}, 0}});
    well.paint(palette::stone);
    for (int stone = 0; stone < 10; ++stone) {
        const Vec3 centre(0, stone % 2 == 0 ? 0.16 : 0.46, 0.87);
        well.placed({}, {0, 360 * ratio(stone, 10), 0}, [&] { well.box(centre, {0.38, 0.2, 0.12}); });
    }
}

void wellWinch(MeshBuilder& well)
{
    well.paint(palette::wood).tube(5, {{{-0.86, 1.8, 0}, 0.07}, {{1.1, 1.8, 0}, 0.07}, {{1.1, 1.8, 0}, 0}});
    well.paint(palette::timber).box({1.1, 1.68, 0}, {0.06, 0.34, 0.08});
    well.box({1.2, 1.55, 0}, {0.22, 0.06, 0.06});
    well.paint(palette::cream);
    well.tube(5, {{{-0.2, 1.8, 0}, 0}, {{-0.18, 1.8, 0}, 0.12}, {{0.18, 1.8, 0}, 0.12}, {{0.2, 1.8, 0}, 0}});
    well.lathe(3, {{{0, 1.25, 0}, 0.025}, {{0, 1.75, 0}, 0.025}});
    well.lathe(6, {{{0, 1.1, 0}, 0, palette::wood},
                   {{0, 1.1, 0}, 0.14},
                   {{0, 1.38, 0}, 0.2, palette::timber},
                   {{0, 1.25, 0}, 0}});
}

} // namespace

Model makeFence()
{
    MeshBuilder fence;
    fence.shade(Shading::Flat).paint(palette::leather);
    for (const float height : {0.36F, 0.76F})
        fence.box({0, height, -0.05}, {2, 0.13, 0.06});
    // The pickets keep their spacing across the joint between two fences.
    Random random(8);
    for (int picket = 0; picket < 5; ++picket) {
        const float top = random.between(1, 1.14);
        fence.paint(picket % 2 == 0 ? palette::wood : 0xCB9860);
        fence.placed({2 * ratio(picket - 2, 5), 0, 0.01}, {0, 0, random.between(-3, 3)}, [&] {
            fence.prism(
                {{-0.09, -footingDepth}, {0.09, -footingDepth}, {0.11, top - 0.14F}, {0, top}, {-0.11, top - 0.14F}},
                0.07);
        });
    }
    return fence.model();
}

Model makeWell()
{
    MeshBuilder well;
    well.shade(Shading::Flat);
    wellShaft(well);
    wellWinch(well);
    well.paint(palette::timber).mirrored([&] { well.box({0.86, 1.8, 0}, {0.15, 1.8, 0.17}); });
    well.box({0, 2.86, 0}, {2.5, 0.14, 0.16});
    well.placed({}, {0, 90, 0}, [&] {
        well.mirrored([&] {
            for (int course = 0; course < 3; ++course) {
                well.paint(course % 2 == 0 ? 0xD65F42 : 0xC24E3A);
                well.placed(glm::mix(Vec3(0.17, 2.75, 0), Vec3(0.77, 2.29, 0), ratio(course, 2)), {0, 0, -30},
                            [&] { well.box({}, {0.46, 0.07, 2.3}); });
            }
        });
    });
    return well.model();
}

Model makePillar()
{
    MeshBuilder pillar;
    pillar.shade(Shading::Flat).paint(palette::darkStone);
    pillar.lathe(
        4,
        {{{0, -footingDepth, 0}, 1.05}, {{0, 0.3, 0}, 1.02}, {{0, 0.42, 0}, 0.88, palette::moss}, {{0, 0.45, 0}, 0}});

    // Three drums that have slipped on each other; the last is snapped off at a slant.
    const auto drum = [&](float height, float radius) {
        pillar.lathe(6, {{{}, radius - 0.08F},
                         {{0, 0.08, 0}, radius},
                         {{0, height - 0.08F, 0}, radius - 0.03F},
                         {{0, height, 0}, radius - 0.11F},
                         {{0, height, 0}, 0}});
    };
    pillar.paint(palette::stone).placed({0, 0.4, 0}, {0, 12, 0}, [&] { drum(1.05, 0.62); });
    pillar.paint(0xBAB7B4).placed({0.03, 1.43, 0}, {}, [&] { drum(1.3, 0.58); });
    pillar.paint(palette::stone).placed({-0.03, 2.7, 0.02}, {0, -16, 2}, [&] {
        pillar.edited(
            [&] {
                pillar.lathe(6, {{{}, 0.46}, {{0, 0.08, 0}, 0.54}, {{0, 1, 0}, 0.5, palette::moss}, {{0, 1.05, 0}, 0}});
            },
            [](Vertex& vertex) {
                if (vertex.position.y > 0.5F)
                    vertex.position.y += 0.55F * vertex.position.x + 0.1F * std::sin(9 * vertex.position.z);
            });
    });

    const auto halfRune = [&] {
        constexpr float z = 0.51;
        pillar.polygon({{0.11, 0.1, z}, {0.2, 0.1, z}, {0, 0.42, z}, {0, 0.28, z}});
        pillar.polygon({{0.2, 0.1, z}, {0.11, 0.1, z}, {0, -0.08, z}, {0, -0.2, z}});
        pillar.polygon({{0, -0.46, z}, {0.035, -0.42, z}, {0.035, -0.14, z}, {0, -0.2, z}});
    };
    pillar.paint(0x5FE0D8).placed({0.03, 2.1, 0}, {}, [&] { pillar.frontAndBack([&] { pillar.mirrored(halfRune); }); });
    Random random(6);
    pillar.paint(palette::stone).lump({0.8, 0.08, 0.62}, Vec3(0.32), 5, 3, random);
    pillar.paint(palette::moss).lump({-0.42, 0.45, 0.4}, {0.34, 0.24, 0.34}, 5, 3, random);
    return pillar.model();
}

} // namespace skerry::kit
