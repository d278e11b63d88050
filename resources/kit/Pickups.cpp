#include "resources/kit/MeshBuilder.h"
#include "resources/kit/Props.h"

namespace skerry::kit {

Model makeKey()
{
    MeshBuilder key;
    key.paint(palette::gold);
    // The bow is a torus, turned on a lathe and stood on its edge.
    key.placed({0, 0.46, 0}, {90, 0, 0}, [&] {
        std::vector<Ring> section;
        for (const Vec2 point : oval({0.11, 0}, {0.038, 0.038}, 6))
            section.push_back({{0, point.y, 0}, point.x});
        section.push_back(section.front());
        key.lathe(10, section);
    });
    key.lathe(6, {{{}, 0},
                  {{0, 0.02, 0}, 0.032},
                  {{0, 0.26, 0}, 0.032},
                  {{0, 0.29, 0}, 0.062},
                  {{0, 0.32, 0}, 0.032},
                  {{0, 0.36, 0}, 0.032}});
    key.box({0.08, 0.06, 0}, {0.13, 0.052, 0.04});
    key.box({0.07, 0.15, 0}, {0.11, 0.052, 0.04});
    key.paint(0x4FD8E0).shade(Shading::Flat).ellipsoid({0, 0.46, 0}, {0.07, 0.08, 0.05}, 6, 2);
    return key.model();
}

Model makeHeart()
{
    constexpr float height = 0.6;
    constexpr Vec3 middle(0, 0.33, 0);
    // The right half, from the point up to the cleft.
    const std::vector<Vec2> outline{{0, 0},       {0.15, 0.12},   {0.28, 0.27}, {0.33, 0.41},
                                    {0.29, 0.54}, {0.18, height}, {0.07, 0.57}, {0, 0.48}};
    MeshBuilder heart;
    const auto inset = [&](Vec2 point) { return glm::mix(middle, Vec3(point, 0), 0.68F) + Vec3(0, 0, 0.1); };
    const auto halfFace = [&] {
        for (std::size_t index = 0; index + 1 < outline.size(); ++index) {
            const Vec2 from = outline[index];
            const Vec2 to = outline[index + 1];
            heart.paint(0xE22B45).polygon({{from, 0}, {to, 0}, inset(to), inset(from)});
            heart.paint(0xF5404F).polygon({inset(from), inset(to), middle + Vec3(0, 0, 0.135)});
        }
    };
    heart.frontAndBack([&] {
        heart.mirrored(halfFace);
        heart.paint(0xFFD9DC).placed({-0.135, 0.44, 0.11}, {0, 0, -35},
                                     [&] { heart.ellipsoid({}, {0.03, 0.055, 0.018}, 4, 3); });
    });
    return heart.model();
}

} // namespace skerry::kit
