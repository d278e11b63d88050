#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/Sound.h"

namespace skerry {

enum class PickupKind : uint8_t { Health, Key };

struct Pickup {
    PickupKind item = PickupKind::Health;
    float amount = 35;
    AssetPath model{"kit/heart.glb"};
    AssetPath sound{"kit/heal.ogg"};

    static PropertyTable<Pickup> table()
    {
        using Self = Pickup;
        return PropertyTable<Self>("pickup", Text::tr("Something that the player takes by touching it."))
            .choice("item", &Self::item, {"health", "key"},
                    Text::tr("What it gives. It also sets the default model and sound."))
            .number("amount", &Self::amount, {1, 100000},
                    Text::tr("The health that it restores. A player in full health leaves it."))
            .asset("model", &Self::model, Model::kind, Text::tr("Shown hovering, scaled to 0.9 m."))
            .asset("sound", &Self::sound, Sound::kind, Text::tr("Played when it is taken."))
            .presets([](Self& pickup) {
                if (pickup.item == PickupKind::Key) {
                    pickup.model = AssetPath("kit/key.glb");
                    pickup.sound = AssetPath("kit/key.ogg");
                }
            });
    }

    /// Where the model hovers at a moment of its turning and bobbing.
    static glm::mat4 hoverTransform(const Model& model, glm::vec3 ground, float seconds)
    {
        const glm::vec3 size = model.bounds().size();
        const float scale = 0.9F / std::max({size.x, size.y, size.z, 0.001F});
        const glm::vec3 center = ground + up * (0.9F + 0.1F * std::sin(seconds * 2.5F));
        return uprightTransform(center, seconds * 2, scale) * uprightTransform(-model.bounds().center(), 0);
    }
};

} // namespace skerry
