#pragma once

#include "runtime/simulation/World.h"

#include <deque>

namespace skerry {

/// Draws tracers, the marks that hits leave on scenery, arrows and grenades.
class ShotPresenter : public Presenter {
public:
    void react(const World& world, const Event& event) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    struct Tracer {
        Ray path;
        float length;
        glm::vec3 color;
        int tick;
    };

    struct Mark {
        Ray normal;
        float radius;
        int tick;
    };

    void drawTracers(float now, Frame& frame) const;
    void drawMarks(float now, Frame& frame) const;

    std::deque<Tracer> m_tracers;
    std::deque<Mark> m_marks;
    int m_sceneryChanges = 0;
    MeshHandle m_rod = makeCylinder(4);
    MeshHandle m_disc = makeRing(7, 0);
    MaterialHandle m_light = makePlainMaterial(Layer::Additive);
    MaterialHandle m_soot = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
