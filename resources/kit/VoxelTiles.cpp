#include "resources/kit/VoxelTiles.h"

#include "resources/kit/Random.h"

#include <array>

namespace skerry::kit {
namespace {

constexpr int tileSide = 32;
constexpr int tilesAcross = 8;
constexpr int texelsPerVoxel = 4;

// A texel of a tile. Tile makers answer with an sRGB colour from 0 to 1.
struct Texel {
    int x;
    int y;

    // From -1 to 1, and the same all over each block of a size.
    float speckle(int width, int height, int salt = 0) const
    {
        return Random((x / width * 64 + y / height) * 7919 + salt * 104729 + 1).between(-1, 1);
    }

    // Each voxel a little different, so that a large face still reads as many of them.
    float voxels(float strength) const
    {
        return 1 + strength * speckle(texelsPerVoxel, texelsPerVoxel, 1) + 0.012F * speckle(1, 1, 2);
    }
    float joints(int width, int height, float shade) const { return x % width == 0 || y % height == 0 ? shade : 1; }
};

Vec3 pale(float value)
{
    return Vec3(0.9F * value);
}

Vec3 brickTile(Texel at)
{
    const Texel shifted{(at.x + at.y / 4 % 2 * 4) % tileSide, at.y};
    return pale((1 + 0.09F * shifted.speckle(8, 4)) * shifted.joints(8, 4, 0.78F));
}

Vec3 panelTile(Texel at)
{
    const bool isBolt = at.x % 16 == 3 && at.y % 16 == 3;
    return pale((1 + 0.05F * at.speckle(16, 16)) * at.joints(16, 16, 0.76F) * at.voxels(0.02F) * (isBolt ? 0.8F : 1));
}

Vec3 boardTile(Texel at)
{
    const Texel shifted{(at.x + at.y / 4 * 11) % tileSide, at.y};
    return pale((1 + 0.07F * at.speckle(32, 4) + 0.025F * shifted.speckle(8, 1)) * shifted.joints(32, 4, 0.8F));
}

Vec3 goodsTile(Texel at)
{
    const Vec3 color = 0.62F + 0.36F * Vec3(at.speckle(3, 8, 3), at.speckle(3, 8, 4), at.speckle(3, 8, 5));
    return at.x % 3 == 0 || static_cast<float>(at.y % 8) < 1.5F + 1.5F * at.speckle(3, 8) ? Vec3(0.16F) : color;
}

Vec3 windowTile(Texel at)
{
    const bool isBar = at.x == 13 || at.x == 14;
    return Vec3(isBar ? 0.42F : 0.93F + 0.06F * at.speckle(14, 32) - (at.y % 4 == 0 ? 0.07F : 0));
}

Vec3 glassTile(Texel at)
{
    const int slant = (at.x + at.y) % tileSide;
    const float gleam = slant < 5 || slant == 8 ? 1 : 0.8F;
    return Vec3(at.x == 13 || at.x == 14 ? 0.5F : gleam);
}

Vec3 screenTile(Texel at)
{
    const Vec3 ink = at.speckle(16, 8) > 0.3F ? Vec3(1, 0.5F, 0.85F) : Vec3(0.5F, 1, 0.95F);
    return at.y % 2 == 1 && at.speckle(3, 1) > -0.3F ? ink : Vec3(0.1F, 0.36F, 0.55F);
}

Vec3 rustTile(Texel at)
{
    return glm::mix(Vec3(0.95F, 0.85F, 0.78F), Vec3(0.72F, 0.62F, 0.6F), 0.5F + 0.5F * at.speckle(4, 8)) *
           at.joints(32, 16, 0.8F);
}

// In the order that the kit's voxel materials count on.
constexpr std::array<Vec3 (*)(Texel), 20> tileMakers{
    [](Texel at) { return pale(at.voxels(0.04F) * at.joints(32, 32, 0.88F)); },
    brickTile,
    panelTile,
    [](Texel at) {
        return pale((at.x % 4 < 2 ? 1.03F : 0.87F) * (1 + 0.05F * at.speckle(8, 32)) * at.joints(64, 32, 0.8F));
    },
    [](Texel at) { return pale(at.voxels(0.035F) + 0.035F * at.speckle(1, 1)); },
    [](Texel at) { return pale((1 + 0.05F * at.speckle(16, 16)) * at.joints(16, 16, 0.8F) * at.voxels(0.015F)); },
    boardTile,
    [](Texel at) { return pale(((at.x / 8 + at.y / 8) % 2 == 0 ? 1.05F : 0.7F) * at.voxels(0.012F)); },
    [](Texel at) { return pale(at.voxels(0.018F)); },
    [](Texel at) { return pale((at.y % 2 == 0 ? 0.66F : 1) * (at.x % 16 == 0 ? 1.05F : at.voxels(0.02F))); },
    [](Texel at) { return (at.x + at.y) / 4 % 2 == 0 ? Vec3(0.95F, 0.75F, 0.15F) : Vec3(0.17F); },
    [](Texel at) { return pale((at.x % 16 == at.y % 16 ? 0.75F : 1) * at.joints(16, 4, 0.78F) * at.voxels(0.04F)); },
    goodsTile,
    windowTile,
    glassTile,
    screenTile,
    [](Texel at) { return pale(at.voxels(0.1F) + 0.05F * at.speckle(2, 2)); },
    rustTile,
    [](Texel at) { return pale(at.voxels(0.04F)); },
    [](Texel at) { return pale(at.speckle(6, 2) > 0.6F ? 1.1F : 0.85F); }};

} // namespace

QImage makeVoxelTiles()
{
    QImage sheet(tilesAcross * tileSide, 3 * tileSide, QImage::Format_RGB32);
    sheet.fill(Qt::white);
    for (int tile = 0; tile < static_cast<int>(tileMakers.size()); ++tile) {
        for (int index = 0; index < tileSide * tileSide; ++index) {
            const Texel at{index % tileSide, index / tileSide};
            const glm::ivec3 color(glm::clamp(tileMakers[tile](at), 0.0F, 1.0F) * 255.0F);
            sheet.setPixel(tile % tilesAcross * tileSide + at.x, tile / tilesAcross * tileSide + at.y,
                           qRgb(color.r, color.g, color.b));
        }
    }
    return sheet;
}

} // namespace skerry::kit
