#pragma once

#include "plugins/animation/runtime/Attention.h"
#include "plugins/animation/runtime/FirstPerson.h"
#include "plugins/animation/runtime/Performer.h"

#include <unordered_map>

namespace skerry {

/// Draws every character in its pose, with its weapon; in first person, the player's arms.
class CharacterPresenter : public Presenter {
public:
    void react(const World& world, const Event& event) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    /// What is kept from frame to frame for a character in sight.
    struct Figure {
        std::shared_ptr<const Puppet> puppet;
        HeldWeapon weapon;
        ItemId item = ItemId::None;
        TraitsId traits{};
        float nextReview = 0; ///< When to look again for its model, and for something to glance at.
        std::optional<Attention::Interest> interest;

        Performer performer;
        Acting acting;
        float posedAt = -1;
        int seenIn = 0;
    };

    void review(const World& world, const Actor& actor, const Frame& frame, Figure& figure);
    static void drawBody(const World& world, const Actor& actor, float blend, Frame& frame, Figure& figure);
    void drawShade(const World& world, const Actor& actor, glm::vec3 feet, Frame& frame) const;

    PuppetStore m_puppets;
    std::unordered_map<ActorId, Figure> m_figures;
    Attention m_attention;
    FirstPerson m_firstPerson;
    int m_frames = 0;

    MeshHandle m_disc = makeRing(12, 0);
    MaterialHandle m_shade = makePlainMaterial(Layer::Translucent);
};

} // namespace skerry
