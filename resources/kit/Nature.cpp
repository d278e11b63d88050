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

Model makePalm()
{
    MeshBuilder palm;
    const Vec3 crown{0.55, 5, 0};
    palm.paint(palette::wood)
        .lathe(5, {{{0, -footingDepth, 0}, 0.36}, {{0.05, 1, 0}, 0.22}, {{0.2, 3, 0}, 0.17}, {crown, 0.15}});
    palm.shade(Shading::Flat);
    for (int leaf = 0; leaf < 7; ++leaf) {
        const auto frond = [&] {
            palm.tube(3, {{{}, 0, 0x2F8A45},
                          {{0, 0.55, 0.9}, {0.5, 0.1}, 0x4BAA48},
                          {{0, 0.35, 1.9}, {0.45, 0.1}, 0x74C34C},
                          {{0, -0.6, 2.7}, 0}});
        };
        palm.placed(crown, {leaf % 2 == 0 ? -14 : 10, 360 * ratio(leaf, 7), 0}, frond);
    }
    return palm.model();
}

Model makeBush()
{
    MeshBuilder bush;
    Random random(5);
    bush.edited(
        [&] {
            bush.lump({-0.15, 0.35, 0}, {0.75, 0.65, 0.7}, 6, 4, random);
            bush.lump({0.5, 0.2, 0.25}, {0.5, 0.45, 0.5}, 5, 3, random);
        },
        heightGradient(0, 0x2F7A3C, 1.1, 0x7FC44B));
    return bush.model();
}

Model makeGrass()
{
    MeshBuilder grass;
    Random random(3);
    const auto blade = [&] {
        const Vec3 tip{random.between(-0.1, 0.1), random.between(0.26, 0.42), 0.2};
        grass.polygon({{-0.05, -0.03, 0.05}, {0.05, -0.03, 0.05}, tip});
        grass.polygon({{0.05, -0.03, 0.05}, {-0.05, -0.03, 0.05}, tip});
    };
    const auto shade = heightGradient(0, 0x6FAE48, 0.4, 0xB4DC62);
    for (int i = 0; i < 4; ++i) {
        grass.edited([&] { grass.placed({}, {0, 360 * ratio(i, 4), 0}, blade); },
                     [&](Vertex& vertex) {
                         shade(vertex);
                         // Lit as the ground under it is.
                         vertex.normal = {0, 1, 0};
                     });
    }
    return grass.model();
}

} // namespace skerry::kit
