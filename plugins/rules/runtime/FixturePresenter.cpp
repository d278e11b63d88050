#include "plugins/rules/runtime/FixturePresenter.h"

#include "plugins/rules/runtime/Checkpoints.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/Platforms.h"
#include "runtime/scene/Model.h"

namespace skerry {

glm::mat4 checkpointModelTransform(const glm::mat4& checkpoint)
{
    const float yaw = yawOf(-glm::vec3(checkpoint[2]));
    return uprightTransform(glm::vec3(checkpoint[3]) + forwardOf(yaw + pi / 2), yaw);
}

void FixturePresenter::draw(const World& world, float blend, Frame& frame)
{
    const auto& gates = world.system<Gates>();
    for (size_t i = 0; i < gates.placed().size(); ++i) {
        const Placed<Gate>& gate = gates.placed()[i];
        const GateState& now = gates.state()[i];
        if (world.isEnabled(gate.id))
            gate.component.draw(frame, world.assets(),
                                gateBox(gate, glm::mix(now.previousOpenness, now.openness, blend)));
    }
    const auto& platforms = world.system<Platforms>();
    const float back = world.focus().pausesWorld ? 0 : blend - 1;
    for (size_t i = 0; i < platforms.placed().size(); ++i) {
        const Placed<Platform>& platform = platforms.placed()[i];
        if (world.isEnabled(platform.id))
            platform.component.draw(frame, world.assets(),
                                    shifted(platforms.boxOf(i), platforms.state()[i].motion * back));
    }
    drawCheckpoints(world, frame);
}

void FixturePresenter::drawCheckpoints(const World& world, Frame& frame) const
{
    const auto& checkpoints = world.system<Checkpoints>();
    for (const Placed<Checkpoint>& checkpoint : checkpoints.placed()) {
        const auto model = world.assets().find<Model>(checkpoint.component.model);
        const glm::vec3 foot = checkpoint.position();
        if (!model || !world.isEnabled(checkpoint.id) || !frame.sees(Bounds{foot, foot}.grown(5)))
            continue;
        const bool isCurrent = checkpoints.state().entity == checkpoint.id;
        model->draw(frame,
                    {checkpointModelTransform(checkpoint.transform), glm::vec4(glm::vec3(isCurrent ? 1 : 0.5F), 1)});
        frame.add(m_ring, m_light,
                  {uprightTransform(foot + up * 0.06F, 0, 0.8F),
                   isCurrent ? glm::vec4(0.2F, 1, 0.35F, 0.8F) : glm::vec4(1, 1, 1, 0.45F)});
    }
}

} // namespace skerry
