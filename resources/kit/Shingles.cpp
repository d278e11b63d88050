#include "resources/kit/Shingles.h"

#include "resources/kit/Random.h"

namespace skerry::kit {
namespace {

constexpr int shinglesAcross = 4; // even, so that the staggered rows repeat

// `point` is measured in tiles; the result is sRGB.
Vec3 shingleColor(Vec2 point)
{
    // A tile's rounded end hangs over the next row, so the higher row is tried first.
    int row = static_cast<int>(point.y) - 1;
    const auto across = [&] { return point.x + ratio(row + shinglesAcross, 2); };
    const auto beyondEdge = [&] {
        const float side = 2 * glm::fract(across()) - 1;
        return point.y - static_cast<float>(row) - 1 - 0.42F * std::sqrt(1 - side * side);
    };
    const float belowUpperTile = beyondEdge();
    if (belowUpperTile > 0)
        ++row;

    const int tile = (row + shinglesAcross) % shinglesAcross;
    const int column = static_cast<int>(point.x + ratio(tile, 2)) % shinglesAcross;
    Random random(tile * shinglesAcross + column);
    const Vec3 clay = glm::mix(Vec3(200, 78, 58), Vec3(228, 116, 74), random.between(0, 1));
    const float lip = glm::smoothstep(-0.16F, -0.06F, beyondEdge());
    const float shadow = belowUpperTile > 0 ? 1 - glm::smoothstep(0.06F, 0.2F, belowUpperTile) : 0;
    const float gap = glm::smoothstep(0.45F, 0.49F, std::abs(glm::fract(across()) - 0.5F));
    return glm::mix(clay + 16 * lip, Vec3(128, 48, 46), 0.8F * glm::max(shadow, gap));
}

} // namespace

QImage makeShingles()
{
    constexpr int size = 256;
    QImage image(size, size, QImage::Format_RGB32);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::ivec3 color(shingleColor((Vec2(x, y) + 0.5F) * ratio(shinglesAcross, size)));
            image.setPixel(x, y, qRgb(color.r, color.g, color.b));
        }
    }
    return image;
}

} // namespace skerry::kit
