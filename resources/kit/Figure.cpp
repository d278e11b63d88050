#include "resources/kit/Figure.h"

#include "resources/kit/Clips.h"

#include <algorithm>

namespace skerry::kit {

namespace {

// A face whose normals lean upward takes the sun evenly, with no band of shade across the mouth like stubble.
Vec3 lifted(Vec3 normal)
{
    return glm::normalize(normal + Vec3(0, 0.6, 0));
}

} // namespace

void Figure::legs(const LimbStyle& style)
{
    const float r = style.radius;
    const float x = m_rig.build.hipWidth;
    mirrored([&] {
        bind(LeftShin).lathe(6, {{{x, 0.08, 0}, 0.9F * r, style.lower, {{LeftFoot}}},
                                 {{x, 0.23, 0}, r, style.cuff, {{LeftShin}}},
                                 {{x, 0.31, 0}, 1.3F * r, style.upper},
                                 {m_rig.at(LeftShin), 0.9F * r, {}, {{LeftShin, LeftThigh}}},
                                 {{0.85F * x, 0.64, 0}, r, {}, {{LeftThigh}}}});
        paint(style.lower).bind(LeftFoot);
        lathe(6, {{{x, 0, 0.05}, 0},
                  {{x, 0, 0.05}, {1.2F * r, r + 0.1F}},
                  {{x, 0.09, 0.05}, {1.2F * r, r + 0.095F}},
                  {{x, 0.17, 0}, 0.5F * r}});
    });
}

void Figure::arms(const LimbStyle& style, Rgb hand)
{
    const float r = style.radius;
    const Vec3 shoulder = m_rig.at(LeftArm);
    const Vec3 elbow = m_rig.at(LeftForearm);
    const Vec3 wrist = m_rig.at(LeftHand);
    mirrored([&] {
        bind(LeftForearm)
            .lathe(6, {{wrist - Vec3(0, 0.02, 0), 0.8F * r, style.lower},
                       {glm::mix(wrist, elbow, 0.55F), 1.1F * r, style.cuff},
                       {elbow, r, style.upper, {{LeftForearm, LeftArm}}},
                       {shoulder, 1.25F * r, {}, {{LeftArm}}},
                       {shoulder + Vec3(-0.5F * r, r, 0), 0}});
        inHand(LeftHand, [&] { paint(hand).ellipsoid({}, Vec3(r + 0.025F), 6, 4); });
    });
}

void Figure::inHand(Joint hand, const Draw& draw)
{
    bind(hand).placed(m_rig.at(hand) - Vec3(0, wristToGrip, 0), {}, draw);
}

void Figure::carry(const Draw& draw)
{
    bind(Weapon).shade(Shading::Flat).placed(m_rig.at(Weapon), {}, draw);
    shade(Shading::Smooth);
}

void Figure::head(Rgb color, Vec3 centre, Vec3 radii)
{
    m_headCentre = centre;
    m_headRadii = radii;
    paint(color).bind(Head).edited([&] { ellipsoid(centre, radii, 10, 6); },
                                   [](Vertex& vertex) { vertex.normal = lifted(vertex.normal); });
}

void Figure::onHead(const Draw& draw)
{
    bind(Head).placed(m_headCentre, {}, draw);
}

void Figure::feature(Rgb color, const std::vector<Vec2>& outline, int layer)
{
    // A fan from the middle follows the curve of the head; one from a corner would cut into it.
    Vec2 middle(0);
    for (const Vec2 point : outline)
        middle += point / static_cast<float>(outline.size());
    std::vector<Vec3> fan{{middle, 0}};
    for (std::size_t index = 0; index <= outline.size(); ++index)
        fan.emplace_back(outline[index % outline.size()], 0);

    paint(color).edited([&] { polygon(fan); },
                        [&](Vertex& vertex) {
                            Vec3 unit = vertex.position / m_headRadii;
                            unit.z = std::sqrt(std::max(0.0F, 1 - glm::dot(unit, unit)));
                            vertex.normal = lifted(glm::normalize(unit / m_headRadii));
                            vertex.position.z = unit.z * m_headRadii.z + 0.004F * static_cast<float>(layer);
                        });
}

void Figure::friendlyFace(Rgb brows, float browTilt, Rgb skin)
{
    mirrored([&] {
        feature(palette::ink, oval({0.108, -0.02}, {0.04, 0.06}, 8));
        feature(palette::white, oval({0.116, 0.004}, {0.016, 0.018}, 5), 2);
        feature(palette::blush, oval({0.175, -0.1}, {0.036, 0.022}, 5), 0);
        feature(brows, {{0.06, 0.066F - browTilt}, {0.165, 0.062}, {0.16, 0.085}, {0.06, 0.094F - browTilt}});
        paint(skin).ellipsoid({m_headRadii.x - 0.005F, -0.04, 0.02}, {0.045, 0.065, 0.04}, 4, 3);
    });
}

Model Figure::character() const
{
    // A hem goes half-way with the thigh under it, so that knees do not come through.
    Mesh clothed = mesh();
    for (Vertex& vertex : clothed) {
        if (vertex.binding.second == Hips && vertex.position.y < 0.57F && std::abs(vertex.position.x) > 0.03F)
            vertex.binding = {Hips, vertex.position.x > 0 ? LeftThigh : RightThigh};
    }
    return {{{clothed}}, {m_rig.bones.begin(), m_rig.bones.end()}, makeClips(m_rig)};
}

} // namespace skerry::kit
