#include "resources/kit/Island.h"

#include "resources/kit/Random.h"

#include <array>

namespace skerry::kit {
namespace {

constexpr int islandSamples = 257;
constexpr float islandSize = 192;
constexpr float islandBase = -6;
constexpr float islandRange = 48;
constexpr float seaLevel = 0.6;

// A dead-flat place that the sample level builds on.
struct Terrace {
    Vec2 centre;
    float radius;
    float height;
};

constexpr Terrace villageGreen{{0, 22}, 20, 3};
constexpr Terrace arena{{0, -30}, 13, 7};
constexpr Terrace hilltop{{38, -2}, 4, 11};
constexpr Terrace clearing{{-38, 0}, 7, 4};
constexpr std::array<Terrace, 6> crags{{{{-2, -59}, 20, 13},
                                        {{29, -47}, 21, 11.5},
                                        {{-31, -54}, 14, 9},
                                        {{57, -15}, 19, 9},
                                        {{16, -60}, 12, 21},
                                        {{74, 22}, 5, 6}}};

// Rises from 0 to 1 like smoothstep, but straight in the middle, so its steepest slope is only 1.25.
float easedRamp(float t)
{
    constexpr float ease = 0.2;
    const float half = glm::clamp(std::min(t, 1 - t), 0.0F, 0.5F);
    const float rise = (half < ease ? half * half / (2 * ease) : half - ease / 2) / (1 - ease);
    return t < 0.5F ? rise : 1 - rise;
}

float terraced(float ground, Vec2 point, const Terrace& terrace, float slopeWidth)
{
    // One more cell diagonal is flat, so that triangles which cross the rim are level too.
    constexpr float margin = 1.1;
    const float outside = glm::distance(point, terrace.centre) - terrace.radius - margin;
    return glm::mix(terrace.height, ground, easedRamp(outside / slopeWidth));
}

Vec2 heading(Vec2 offset)
{
    return offset / std::max(glm::length(offset), 0.001F);
}

float openGround(Vec2 point)
{
    const Vec2 direction = heading(point);
    const float bays = 63 + 4.8F * glm::clamp(1.7F * noise(direction * 2.6F, 7), -1.0F, 1.0F);
    // The coast swings out around the hill, to leave room for a beach below it.
    const float coast = glm::mix(bays, 67.0F, 0.85F * glm::smoothstep(0.86F, 0.99F, direction.x));
    const float inland = coast - glm::length(point);
    if (inland < 0)
        return seaLevel + 0.1F * std::max(inland, -20.0F) - 3 * glm::smoothstep(6.0F, 22.0F, -inland);

    const float beach = 0.8F * glm::min(inland / 8, 1.0F);
    const float rolling = 2.1F + 1.2F * noise(point / 15.0F, 2) + 0.15F * noise(point / 4.5F, 3);
    return seaLevel + beach + rolling * glm::smoothstep(4.0F, 21.0F, inland);
}

// A table of rock with ragged cliffs all round. Its height is that of the rim.
float crag(Vec2 point, const Terrace& table)
{
    const float inside = table.radius - glm::distance(point, table.centre) + 3.2F * noise(point / 11.0F, 8) +
                         0.9F * noise(point / 3.5F, 9);
    const float cliff = 0.6F * glm::smoothstep(-2.5F, 0.5F, inside) + 0.4F * glm::smoothstep(1.0F, 3.2F, inside);
    const float top = table.height + 0.1F * inside + 0.5F * noise(point / 8.0F, 6);
    return glm::mix(islandBase, top, cliff);
}

float islandHeight(Vec2 point)
{
    float height = terraced(openGround(point), point, villageGreen, 10);
    height = terraced(height, point, clearing, 10);

    // Each slope below ends before it reaches a terrace above.
    const Vec2 outward = heading(hilltop.centre - villageGreen.centre);
    const float awayFromVillage = glm::smoothstep(-0.95F, 0.2F, glm::dot(heading(point - hilltop.centre), outward));
    height = terraced(height, point, hilltop, 19 + awayFromVillage * (4.5F + noise(point / 14.0F, 5)));

    for (const Terrace& table : crags)
        height = std::max(height, crag(point, table));

    const float towardVillage = glm::smoothstep(-0.35F, 0.8F, heading(point - arena.centre).y);
    return terraced(height, point, arena, glm::mix(4 + 1.8F * noise(point / 8.0F, 4), 17.0F, towardVillage));
}

} // namespace

QImage makeIsland()
{
    QImage image(islandSamples, islandSamples, QImage::Format_Grayscale16);
    for (int row = 0; row < islandSamples; ++row) {
        auto* line = reinterpret_cast<quint16*>(image.scanLine(row));
        for (int column = 0; column < islandSamples; ++column) {
            const Vec2 point = (Vec2(column, row) * ratio(1, islandSamples - 1) - 0.5F) * islandSize;
            line[column] = static_cast<quint16>(std::lround((islandHeight(point) - islandBase) / islandRange * 65535));
        }
    }
    return image;
}

} // namespace skerry::kit
