#pragma once

#include "plugins/particles/runtime/Effect.h"
#include "runtime/scene/Scenery.h"

namespace skerry {

struct Emitter {
    AssetPath effect{"kit/fire.effect.yaml"};
    float interval = 1;
    glm::vec3 tint{1};

    static PropertyTable<Emitter> table()
    {
        return PropertyTable<Emitter>("emitter", Text::tr("Plays an effect over and over, at the size of its entity."))
            .asset("effect", &Emitter::effect, Effect::kind, Text::tr("The particles."))
            .number("interval", &Emitter::interval, {0.05F, 600, "s"},
                    Text::tr("From one burst to the next. Sprays of just this duration make a steady stream."))
            .color("tint", &Emitter::tint, Text::tr("For the sprays that are tinted."));
    }
};

std::shared_ptr<const Scenery> makeEmitterScenery(const Emitter& emitter, const glm::mat4& transform,
                                                  const AssetStore& assets);

} // namespace skerry
