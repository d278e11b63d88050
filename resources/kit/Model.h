#pragma once

#include "resources/kit/Rig.h"

#include <string>
#include <vector>

namespace skerry::kit {

// A vertex follows one joint, or two equally where a limb bends.
struct Binding {
    Binding(Joint joint = Hips) : Binding(joint, joint) {}
    Binding(Joint one, Joint other) : first(one), second(other) {}

    Joint first;
    Joint second;
};

struct Vertex {
    Vec3 position{};
    Vec3 normal{};
    Vec3 color{}; // linear
    Binding binding{};
    Vec2 uv{};
};

// Three vertices a triangle, counter-clockwise from outside.
using Mesh = std::vector<Vertex>;

struct Surface {
    Mesh mesh;
    std::string texture{}; // a file beside the model, or empty
};

struct Frame {
    Frame() { rotations.fill(Quat(1, 0, 0, 0)); }

    // Both are relative to the parent, and to the rest pose.
    std::array<Vec3, JointCount> shifts{};
    std::array<Quat, JointCount> rotations{};
};

struct Clip {
    std::string name;
    float seconds = 0;
    std::vector<Frame> frames; // evenly spaced, from 0 to `seconds` inclusive
};

struct Model {
    std::vector<Surface> surfaces;
    std::vector<Bone> bones{}; // by Joint; a prop may have only the first few
    std::vector<Clip> clips{};
};

} // namespace skerry::kit
