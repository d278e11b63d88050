#include "resources/kit/MeshBuilder.h"
#include "resources/kit/Props.h"

namespace skerry::kit {

namespace {

constexpr Rgb lamplight = 0xFFDF8A;
constexpr Rgb thatch = 0xE0B455;
constexpr Rgb darkThatch = 0xBE8F3C;
constexpr Rgb barnRed = 0xB8433A;

// These two are drawn on the plane z = 0, facing +Z.
void roundWindow(MeshBuilder& wall, Vec2 centre)
{
    wall.paint(lamplight).prism(oval(centre, Vec2(0.34), 8), 0.24);
    wall.paint(palette::timber).prism(oval(centre, Vec2(0.46), 8), 0.2);
    wall.box({centre, 0}, {0.06, 0.7, 0.27});
    wall.box({centre, 0}, {0.7, 0.06, 0.27});
}

void plankDoor(MeshBuilder& wall, Rgb color)
{
    const auto arch = [](float half, float top) {
        return std::vector<Vec2>{{-half, 0},      {half, 0},        {half, top - 0.45F},
                                 {half / 2, top}, {-half / 2, top}, {-half, top - 0.45F}};
    };
    wall.paint(palette::timber).prism(arch(0.7, 2.25), 0.5);
    wall.paint(color).prism(arch(0.54, 2.1), 0.54);
    wall.paint(palette::gold).ellipsoid({0.34, 1, 0.3}, Vec3(0.08), 4, 2);
    wall.paint(palette::stone).box({0, -0.4, 0.4}, {1.6, 1, 0.7});
}

void barnDoors(MeshBuilder& barn)
{
    barn.paint(0x8F322E).box({0, 1.4, 0}, {3, 2.8, 0.1});
    barn.paint(palette::cream).box({0, 2.85, 0}, {3.3, 0.2, 0.24});
    barn.box({0, 1.4, 0}, {0.18, 2.8, 0.2});
    barn.mirrored([&] {
        barn.box({1.55, 1.4, 0}, {0.2, 2.8, 0.22});
        barn.tube(4, {{{0.05, 0.1, 0.03}, 0.09}, {{1.5, 2.75, 0.03}, 0.09}});
        barn.tube(4, {{{1.5, 0.1, 0.02}, 0.09}, {{0.05, 2.75, 0.02}, 0.09}});
    });
    barn.box({0, 4.1, 0}, {1.2, 1.1, 0.14});
    barn.paint(palette::ink).box({0, 4.1, 0}, {0.92, 0.82, 0.16});
    barn.paint(thatch).ellipsoid({0, 3.75, 0.08}, {0.48, 0.28, 0.2}, 6, 2);
}

void windmillSails(MeshBuilder& mill)
{
    mill.paint(palette::timber).rod(6, {0, 0, -1.2}, {0, 0, 0.25}, 0.28);
    for (const float roll : {25.0F, 115.0F, 205.0F, 295.0F}) {
        mill.placed({}, {0, 0, roll}, [&] {
            mill.paint(palette::timber).box({0, 2.2, 0}, {0.16, 4.4, 0.14});
            for (const float y : {1.1F, 2.15F, 3.2F, 4.25F})
                mill.box({0.55, y, 0}, {1.1, 0.08, 0.1});
            mill.paint(palette::cream).box({0.56, 2.68, 0}, {0.96, 3.15, 0.04});
        });
    }
}

} // namespace

Model makeCottage()
{
    MeshBuilder cottage;
    cottage.shade(Shading::Flat)
        .lathe(10, {{{0, -1, 0}, 2.62, palette::darkStone},
                    {{0, 0.6, 0}, 2.55},
                    {{0, 0.66, 0}, 2.42, palette::cream},
                    {{0, 2.9, 0}, 2.38, palette::timber},
                    {{0, 2.55, 0}, 3.2, darkThatch},
                    {{0, 2.8, 0}, 3.2, thatch},
                    {{0, 3.85, 0}, 2.05, darkThatch},
                    {{0, 3.8, 0}, 2.25},
                    {{0, 4, 0}, 2.2, thatch},
                    {{0, 5.1, 0}, 0.75, darkThatch},
                    {{0, 5.05, 0}, 0.95, thatch},
                    {{0, 5.75, 0}, 0.2, palette::timber},
                    {{0, 5.9, 0}, 0.2, thatch},
                    {{0, 6.2, 0}, 0.36},
                    {{0, 6.15, 0}, 0}});
    for (const Vec2 corner : oval({0, 0}, Vec2(2.38), 10))
        cottage.paint(palette::timber).lathe(4, {{{corner.x, 0.6, corner.y}, 0.14}, {{corner.x, 2.9, corner.y}, 0.14}});
    for (const float turn : {-72.0F, 72.0F, 180.0F})
        cottage.placed({}, {0, turn, 0},
                       [&] { cottage.placed({0, 0, 2.27}, {}, [&] { roundWindow(cottage, {0, 1.7}); }); });
    cottage.placed({0, 0.1, 2.3}, {}, [&] { plankDoor(cottage, palette::red); });
    cottage.paint(palette::stone)
        .lathe(5, {{{-1.5, 3.2, -1}, 0.5},
                   {{-1.5, 5.1, -1}, 0.4, palette::darkStone},
                   {{-1.5, 5.3, -1}, 0.5, palette::ink},
                   {{-1.5, 5.2, -1}, 0}});
    return cottage.model();
}

Model makeBarn()
{
    constexpr float halfDepth = 3.6;
    const std::array<Vec2, 3> roof{{{0, 5.9}, {2.1, 5}, {3.4, 2.75}}};
    MeshBuilder barn;
    barn.shade(Shading::Flat).paint(palette::darkStone).box({0, -0.45, 0}, {6.4, 1.1, 2 * halfDepth + 0.3F});
    barn.paint(barnRed).prism({{-3, 0}, {3, 0}, {3, 3.2}, {2, 4.85}, {0, 5.7}, {-2, 4.85}, {-3, 3.2}}, 2 * halfDepth);
    barn.frontAndBack([&] { barn.placed({0, 0.1, halfDepth}, {}, [&] { barnDoors(barn); }); });
    barn.mirrored([&] {
        for (std::size_t index = 0; index + 1 < roof.size(); ++index) {
            const Vec2 top = roof[index];
            const Vec2 low = roof[index + 1];
            barn.paint(palette::cream)
                .prism({top, top - Vec2(0, 0.3), low - Vec2(0.12, 0.2), low}, 2 * halfDepth + 0.7F);
            for (int course = 0; course < 3; ++course) {
                const Vec2 from = glm::mix(top, low, ratio(course, 3));
                const Vec2 to = glm::mix(top, low, ratio(course + 1, 3));
                barn.paint(course == 1 ? 0x4E6278 : 0x5B7189)
                    .prism({from, to, to + Vec2(0.12, 0.12)}, 2 * halfDepth + 0.85F);
            }
        }
        for (const float z : {-halfDepth, 0.0F, halfDepth})
            barn.paint(palette::cream).box({3, 1.6, z}, {0.24, 3.1, 0.24});
        barn.placed({3, 0, 0}, {0, 90, 0}, [&] { barn.mirrored([&] { roundWindow(barn, {1.8, 1.75}); }); });
    });
    return barn.model();
}

Model makeWindmill()
{
    MeshBuilder mill;
    mill.shade(Shading::Flat)
        .lathe(8, {{{0, -1, 0}, 2.5, palette::darkStone},
                   {{0, 0.9, 0}, 2.35, palette::stone},
                   {{0, 2.6, 0}, 2.12, palette::timber},
                   {{0, 2.6, 0}, 2.3},
                   {{0, 2.85, 0}, 2.3},
                   {{0, 2.85, 0}, 2.05, palette::cream},
                   {{0, 6.2, 0}, 1.55, palette::timber},
                   {{0, 6.1, 0}, 2, 0xD65F42},
                   {{0, 7.3, 0}, 1.5, 0xC24E3A},
                   {{0, 8.5, 0}, 0}});
    mill.placed({0, 0.1, 2.05}, {}, [&] { plankDoor(mill, 0x3E9C9A); });
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F})
        mill.placed({}, {0, turn, 0},
                    [&] { mill.placed({0, 4.1, 1.72}, {-8, 0, 0}, [&] { roundWindow(mill, {0, 0}); }); });
    mill.placed({0, 6.7, 2.35}, {-5, 0, 0}, [&] { windmillSails(mill); });
    return mill.model();
}

} // namespace skerry::kit
