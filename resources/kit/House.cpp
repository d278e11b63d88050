#include "resources/kit/MeshBuilder.h"
#include "resources/kit/Props.h"
#include "resources/kit/Shingles.h"

namespace skerry::kit {
namespace {

// The ridge runs along Z, so the door is in a gable.
constexpr float houseHalfWidth = 2.8;
constexpr float houseHalfDepth = 2.3;
constexpr float floorHeight = 0.45;
constexpr float wallHeight = 3;
constexpr float gableHeight = 5.45;
constexpr Rgb shutterColor = 0x3E9C9A;

// The wall's parts are drawn on the plane z = 0, facing +Z.
void timberBeam(MeshBuilder& house, Vec2 from, Vec2 to, float radius = 0.13)
{
    house.paint(palette::timber).tube(4, {{{from, 0}, radius}, {{to, 0}, radius}});
}

void wallPanel(MeshBuilder& house, const std::vector<Vec2>& outline, float z)
{
    std::vector<Vec3> corners;
    corners.reserve(outline.size());
    for (const Vec2 point : outline)
        corners.emplace_back(point, z);
    house.polygon(corners);
}

void wallRectangle(MeshBuilder& house, Vec2 low, Vec2 high, float z)
{
    wallPanel(house, {low, {high.x, low.y}, high, {low.x, high.y}}, z);
}

void shutteredWindow(MeshBuilder& house, float x)
{
    house.placed({x, 1.85, 0}, {}, [&] {
        house.paint(palette::timber).box({0, 0, 0}, {0.86, 1, 0.14});
        house.paint(palette::wood).box({0, -0.55, 0.08}, {1.1, 0.14, 0.3});
        house.mirrored([&] {
            house.paint(0xFFDF8A);
            wallRectangle(house, {0.03, -0.4}, {0.34, -0.03}, 0.085);
            wallRectangle(house, {0.03, 0.03}, {0.34, 0.4}, 0.085);
            house.paint(shutterColor);
            wallRectangle(house, {0.43, -0.46}, {0.72, 0.46}, 0.05);
        });
    });
}

void flowerBox(MeshBuilder& house, float x)
{
    house.placed({x, 1.42, 0.17}, {}, [&] {
        house.paint(palette::moss).ellipsoid({}, {0.58, 0.16, 0.16}, 4, 2);
        house.paint(0xF7799B).ellipsoid({-0.26, 0.08, 0.06}, Vec3(0.11), 4, 2);
        house.paint(palette::gold).ellipsoid({0.22, 0.08, 0.06}, Vec3(0.1), 4, 2);
    });
}

void frontDoor(MeshBuilder& house)
{
    const auto arch = [](float half, float top) {
        return std::vector<Vec2>{{-half, floorHeight}, {half, floorHeight}, {half, top - 0.45F},
                                 {half / 2, top},      {-half / 2, top},    {-half, top - 0.45F}};
    };
    house.paint(palette::timber).prism(arch(0.74, 2.72), 0.24);
    wallPanel(house.paint(shutterColor), arch(0.58, 2.56), 0.135);
    house.paint(0x2C7476).mirrored([&] { wallRectangle(house, {0.18, floorHeight}, {0.21, 2.56}, 0.15); });
    house.paint(palette::gold).ellipsoid({0.4, 1.4, 0.17}, Vec3(0.08), 4, 2);
    house.paint(palette::stone).box({0, -0.39, 0.35}, {1.7, 1.22, 0.6});
}

// What every wall has: a sill, a top plate and stones in the foundation.
void wallFrame(MeshBuilder& house, float halfLength)
{
    timberBeam(house, {-halfLength, floorHeight + 0.08F}, {halfLength, floorHeight + 0.08F});
    timberBeam(house, {-halfLength, wallHeight - 0.1F}, {halfLength, wallHeight - 0.1F}, 0.16);
    Random random(3);
    house.paint(palette::stone);
    for (int stone = 0; stone < 8; ++stone) {
        const Vec2 centre(halfLength * (ratio(stone, 4) - 0.875F), stone % 2 == 0 ? 0.24 : -0.06);
        const Vec2 half(random.between(0.2, 0.34), 0.12);
        wallRectangle(house, centre - half, centre + half, 0.215);
    }
}

void gableWall(MeshBuilder& house)
{
    wallFrame(house, houseHalfWidth);
    timberBeam(house, {0, 4.4}, {0, gableHeight - 0.1F});
    house.mirrored([&] {
        timberBeam(house, {houseHalfWidth, floorHeight}, {houseHalfWidth, wallHeight}, 0.22);
        timberBeam(house, {1.2, wallHeight}, {1.2, 4.35});
        timberBeam(house, {1.25, 3.75}, {2.1, wallHeight - 0.05F}, 0.1);
    });
    timberBeam(house, {-1.2, 4.35}, {1.2, 4.35}, 0.11);
    house.prism(oval({0, 3.68}, {0.48, 0.48}, 8), 0.16);
    wallPanel(house.paint(0xFFDF8A), oval({0, 3.68}, {0.35, 0.35}, 8), 0.095);
}

void sideWall(MeshBuilder& house)
{
    wallFrame(house, houseHalfDepth);
    shutteredWindow(house, 0);
    house.mirrored([&] {
        timberBeam(house, {1, floorHeight}, {1, wallHeight});
        timberBeam(house, {2.2, floorHeight + 0.1F}, {1.05, wallHeight - 0.2F}, 0.1);
    });
}

void chimney(MeshBuilder& house)
{
    house.paint(palette::stone).placed({1.45, 0, -0.9}, {}, [&] {
        house.lathe(4, {{{0, 3.8, 0}, 0.56},
                        {{0, 5.7, 0}, 0.48, palette::darkStone},
                        {{0, 5.7, 0}, 0.6},
                        {{0, 6, 0}, 0.6},
                        {{0, 6, 0}, 0.36, palette::ink},
                        {{0, 5.8, 0}, 0}});
    });
}

// The boards go into `house`; the textured top is returned.
Mesh shingledRoof(MeshBuilder& house)
{
    constexpr float halfLength = houseHalfDepth + 0.5F;
    constexpr float metresPerRepeat = 2;
    // From the ridge down to the eaves, which flare a little.
    const std::array<Vec2, 3> profile{{{0, gableHeight + 0.25F}, {2.3, 3.6}, {3.35, 2.88}}};
    const Vec2 thickness(0, 0.24);

    house.paint(palette::timber).box({0, profile[0].y, 0}, {0.3, 0.22, 2 * halfLength + 0.3F});
    MeshBuilder roof;
    float run = 0;
    for (std::size_t index = 0; index + 1 < profile.size(); ++index) {
        const Vec2 top = profile[index];
        const Vec2 low = profile[index + 1];
        house.mirrored([&] { house.prism({top, top - thickness, low - thickness, low}, 2 * halfLength); });
        const auto slope = [&] {
            const float z = halfLength - 0.12F;
            roof.polygon({{top, z}, {low, z}, {low, -z}, {top, -z}});
        };
        roof.mirrored([&] {
            roof.edited(slope, [&](Vertex& vertex) {
                vertex.uv = Vec2(vertex.position.z, run + glm::distance(Vec2(vertex.position), top)) / metresPerRepeat;
                vertex.position.y += 0.04F;
            });
        });
        run += glm::distance(top, low);
    }
    return roof.mesh();
}

} // namespace

Model makeHouse()
{
    MeshBuilder house;
    house.shade(Shading::Flat).paint(palette::darkStone);
    house.box({0, (floorHeight - 1) / 2, 0}, {2 * houseHalfWidth + 0.4F, floorHeight + 1, 2 * houseHalfDepth + 0.4F});
    house.paint(palette::cream);
    house.prism({{-houseHalfWidth, floorHeight},
                 {houseHalfWidth, floorHeight},
                 {houseHalfWidth, wallHeight},
                 {0, gableHeight},
                 {-houseHalfWidth, wallHeight}},
                2 * houseHalfDepth);
    house.placed({0, 0, houseHalfDepth}, {}, [&] {
        gableWall(house);
        frontDoor(house);
        house.mirrored([&] {
            shutteredWindow(house, 1.72);
            flowerBox(house, 1.72);
        });
    });
    house.placed({0, 0, -houseHalfDepth}, {0, 180, 0}, [&] {
        gableWall(house);
        shutteredWindow(house, 0);
        house.mirrored([&] { timberBeam(house, {1.2, floorHeight}, {1.2, wallHeight}); });
    });
    house.mirrored([&] { house.placed({houseHalfWidth, 0, 0}, {0, 90, 0}, [&] { sideWall(house); }); });
    chimney(house);
    const Mesh roof = shingledRoof(house);
    return {{{house.mesh()}, {roof, shinglesFile}}};
}

} // namespace skerry::kit
