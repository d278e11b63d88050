#pragma once

#include "plugins/city/runtime/DebrisWorld.h"
#include "plugins/city/runtime/Destruction.h"
#include "runtime/simulation/Presenter.h"

#include <deque>

namespace skerry::city {

/// Pieces that have lost their support fall as rigid bodies, and crumble to chips when they land. So do destroyed
/// voxels, at once.
class DebrisPresenter : public Presenter {
public:
    DebrisPresenter();

    void react(const World& world, const Event& event) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    struct Lump {
        DebrisWorld::BodyId body{};
        glm::mat4 fromVoxels{1}; ///< Into the body's space.
        MeshHandle mesh;
        Substances::Handle substances;
        Shards shards;
        float secondsLeft = 0;
        float fallSpeed = 0;
    };

    struct Chip {
        glm::vec3 position;
        glm::vec3 velocity;
        glm::vec3 axis;
        glm::vec3 color;
        float glow;
        float size;
        float floor;
        float age;
    };

    void drop(const World& world, const Collapse& collapse);
    void addLump(const Collapse& collapse, Shards shards);
    void scatter(const World& world, const Shards& shards, const Substances& substances, const glm::mat4& toWorld,
                 glm::vec3 from, float speed);
    void advance(const World& world, float seconds);

    std::optional<DebrisWorld> m_world; ///< Made when the first piece falls.
    std::vector<Lump> m_lumps;
    std::deque<Chip> m_chips;
    MeshHandle m_cube;
    MaterialHandle m_chipMaterial;
    Random m_random;
    float m_seconds = 0;
    int m_heardTick = -1;
    size_t m_heard = 0; ///< How many of that tick's collapses.
};

} // namespace skerry::city
