#include "resources/kit/MeshBuilder.h"
#include "resources/kit/Props.h"

namespace skerry::kit {
namespace {

// Darker below and lighter above, which stands in for the shadow that foliage casts on itself.
auto heightGradient(float bottom, Rgb low, float top, Rgb high)
{
    return [=](Vertex& vertex) {
        vertex.color = glm::mix(toLinear(low), toLinear(high), glm::smoothstep(bottom, top, vertex.position.y));
    };
}

} // namespace

Model makeTree()
{
    MeshBuilder tree;
    Random random(11);
    tree.paint(palette::leather);
    tree.lathe(6, {{{0, -footingDepth, 0}, 0.62}, {{0, 0.45, 0}, 0.33}, {{0.1, 1.9, 0}, 0.25}, {{-0.05, 3.6, 0}, 0.2}});
    tree.tube(4, {{{0.08, 1.8, 0}, 0.17}, {{1.1, 3.1, 0.35}, 0.1}});
    tree.tube(4, {{{0.06, 2.1, 0}, 0.15}, {{-1, 3.2, 0.5}, 0.09}});
    tree.edited(
        [&] {
            tree.lump({0, 4.65, 0}, {1.75, 1.5, 1.75}, 7, 5, random);
            tree.lump({1.25, 3.6, 0.5}, {1.25, 1.1, 1.25}, 6, 4, random);
            tree.lump({-1.2, 3.75, 0.65}, {1.25, 1.1, 1.25}, 6, 4, random);
            tree.lump({-0.1, 3.65, -1.2}, {1.35, 1.15, 1.35}, 6, 4, random);
        },
        heightGradient(2.6, 0x36853F, 6, 0x97D24F));
    return tree.model();
}

Model makePine()
{
    MeshBuilder pine;
    pine.paint(palette::timber).lathe(5, {{{0, -footingDepth, 0}, 0.45}, {{0, 0.4, 0}, 0.26}, {{0, 2.6, 0}, 0.2}});
    pine.shade(Shading::Flat);
    for (int tier = 0; tier < 4; ++tier) {
        const float up = ratio(tier, 3);
        const float bottom = glm::mix(2.0F, 5.3F, up);
        const float height = glm::mix(2.2F, 1.7F, up);
        const float radius = glm::mix(1.9F, 0.8F, up);
        const auto cone = [&] {
            pine.lathe(
                7, {{{0, 0.3, 0}, 0}, {{0, 0, 0}, radius}, {{0, 0.4F * height, 0}, radius / 2}, {{0, height, 0}, 0}});
        };
        pine.edited([&] { pine.placed({0, bottom, 0}, {3, 410 * up, 0}, cone); },
                    heightGradient(bottom - 0.5F, 0x4FA866, bottom + 1.2F, 0x216650));
    }
    return pine.model();
}

Model makeRock()
{
    MeshBuilder rock;
    Random random(4);
    rock.shade(Shading::Flat)
        .edited(
            [&] {
                rock.lump({-0.08, 0.36, 0}, {0.82, 0.83, 0.74}, 6, 5, random);
                rock.lump({0.5, 0.06, 0.32}, {0.4, 0.48, 0.4}, 5, 4, random);
            },
            heightGradient(-0.1, palette::darkStone, 1.1, 0xBDBCBC));
    return rock.model();
}

Model makeSea()
{
    MeshBuilder sea;
    sea.shade(Shading::Flat)
        .edited([&] { sea.lathe(32, {{{}, 600}, {{}, 300}, {{}, 160}, {{}, 100}, {{}, 70}, {{}, 35}, {{}, 0}}); },
                [](Vertex& vertex) {
                    const float distance = glm::length(vertex.position);
                    const Vec3 near =
                        glm::mix(toLinear(0x4FD0D2), toLinear(0x2CA3CF), glm::smoothstep(65.0F, 115.0F, distance));
                    vertex.color = glm::mix(near, toLinear(0x1F6DB5), glm::smoothstep(90.0F, 320.0F, distance));
                });
    return sea.model();
}

} // namespace skerry::kit
