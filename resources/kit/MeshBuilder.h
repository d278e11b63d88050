#pragma once

#include "resources/kit/Color.h"
#include "resources/kit/Model.h"
#include "resources/kit/Random.h"

#include <functional>
#include <optional>

namespace skerry::kit {

struct Radius {
    Radius(float both) : Radius(both, both) {}
    Radius(float across, float deep) : x(across), z(deep) {}

    float x;
    float z;
};

// One cross-section of a shape; a radius of 0 closes it. A colour or binding holds from this ring on.
struct Ring {
    Vec3 centre;
    Radius radius;
    std::optional<Rgb> color{};
    std::optional<Binding> binding{};
};

enum class Shading : std::uint8_t { Smooth, Flat };

// Collects shapes into one mesh, in the colour, binding and shading that were set last.
class MeshBuilder {
public:
    using Draw = std::function<void()>;

    MeshBuilder& paint(Rgb color);
    MeshBuilder& bind(Binding binding);
    MeshBuilder& shade(Shading shading);

    // Counter-clockwise, and wholly visible from its first corner.
    void polygon(const std::vector<Vec3>& corners);
    // Level rings, listed upward for the outside of a shape.
    void lathe(int sides, const std::vector<Ring>& rings);
    // Rings that turn to follow their path.
    void tube(int sides, const std::vector<Ring>& rings);
    // A pointed, slightly flattened tuft of hair, ear or claw.
    void spike(Vec3 root, Vec3 bend, Vec3 tip, float radius);
    void ellipsoid(Vec3 centre, Vec3 radii, int sides, int stacks);
    // An uneven ellipsoid, for stones and leaves.
    void lump(Vec3 centre, Vec3 radii, int sides, int stacks, Random& random);
    // An outline in XY, ordered as for polygon(), given depth on both sides of z = 0.
    void prism(const std::vector<Vec2>& outline, float depth);
    void box(Vec3 centre, Vec3 size);
    // A prism whose outline is in ZY: what is seen from the side, with the front to the right.
    void profile(const std::vector<Vec2>& outline, float width);
    // A straight tube with flat ends.
    void rod(int sides, Vec3 from, Vec3 to, float radius);

    // These change only what `draw` adds.
    void edited(const Draw& draw, const std::function<void(Vertex&)>& edit);
    void placed(Vec3 position, Vec3 degrees, const Draw& draw);
    // Adds the mirror image across x = 0 too, bound to the opposite joints.
    void mirrored(const Draw& draw);
    // Draws again after half a turn about Y.
    void frontAndBack(const Draw& draw);

    const Mesh& mesh() const { return m_mesh; }
    Model model() const { return {{{m_mesh}}}; }

private:
    using Loop = std::vector<Vec3>;

    void triangle(std::array<Vertex, 3> corners, Shading shading);
    void stitch(const std::vector<Ring>& rings, const std::vector<Loop>& loops);

    Mesh m_mesh;
    Vec3 m_color{1};
    Binding m_binding;
    Shading m_shading = Shading::Smooth;
};

// Counter-clockwise, with a level edge on top when `corners` is even.
std::vector<Vec2> oval(Vec2 centre, Vec2 radii, int corners);

} // namespace skerry::kit
