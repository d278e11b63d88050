#pragma once

#include "runtime/simulation/World.h"

namespace skerry {

/// A burst of shards wherever someone is hit, dies or appears.
class SparkPresenter : public Presenter {
public:
    void react(const World& world, const Event& event) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    struct Burst {
        glm::vec3 position;
        glm::vec3 color;
        float radius;
        int startTick;
    };

    std::vector<Burst> m_bursts;
    MeshHandle m_shard = makeCylinder(4, 0);
    MaterialHandle m_flat = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
