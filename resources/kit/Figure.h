#pragma once

#include "resources/kit/MeshBuilder.h"

namespace skerry::kit {

struct LimbStyle {
    Rgb upper;
    Rgb cuff; // the band half-way down the lower limb
    Rgb lower;
    float radius;
};

// A mesh builder that knows the rig, with the parts that all characters have.
class Figure : public MeshBuilder {
public:
    explicit Figure(const Build& build = {}) : m_rig(build) {}

    void legs(const LimbStyle& style);
    void arms(const LimbStyle& style, Rgb hand);
    // Draws around the middle of a fist, where +Z is the way that a weapon points.
    void inHand(Joint hand, const Draw& draw);
    // The weapon that it is seen with when the game gives it none, drawn as for inHand().
    void carry(const Draw& draw);

    void head(Rgb color, Vec3 centre, Vec3 radii);
    // Draws around the centre of the head, bound to it.
    void onHead(const Draw& draw);
    // Inside onHead(): lays an outline, as seen from the front, on the face. Higher layers cover lower ones.
    void feature(Rgb color, const std::vector<Vec2>& outline, int layer = 1);
    // Inside onHead(): bright eyes, brows, cheeks and ears.
    void friendlyFace(Rgb brows, float browTilt, Rgb skin = palette::skin);

    Model character() const;

private:
    Rig m_rig;
    Vec3 m_headCentre{};
    Vec3 m_headRadii{};
};

} // namespace skerry::kit
