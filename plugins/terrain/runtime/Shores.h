#pragma once

#include "runtime/draw/Frame.h"

#include <map>

namespace skerry {

/// Ground as it is drawn, which water may lie on.
struct Bed {
    MeshHandle mesh;
    glm::mat4 transform{1};
};

/// The sheets of shallow water over the beds of one body of water. A vertex's first texture coordinate is the depth
/// there. So foam follows the ground alone, and nothing that stands in the water or before it gets any.
class Shallows {
public:
    /// `area` is flat. Below `depth` the water looks the same everywhere.
    Shallows(const Bounds& area, float depth, MaterialHandle material);

    /// Only the thread that draws may ask.
    void draw(const Bed& bed, float lift, Frame& frame) const;

private:
    struct Sheet {
        glm::mat4 transform{1};
        MeshHandle mesh;
    };

    MeshHandle makeSheet(const Bed& bed) const;

    Bounds m_area;
    float m_depth;
    MaterialHandle m_material;
    mutable std::map<std::weak_ptr<const Mesh>, Sheet, std::owner_less<>> m_sheets;
};

/// Where the ground and the water of a frame meet, whichever is drawn first.
class Shores {
public:
    void addBed(const Bed& bed, Frame& frame);

    /// `lift` is how far above its level the surface is drawn just now.
    void addWater(const std::shared_ptr<const Shallows>& shallows, float lift, Frame& frame);

private:
    std::vector<Bed> m_beds;
    std::vector<std::pair<std::shared_ptr<const Shallows>, float>> m_waters;
};

} // namespace skerry
