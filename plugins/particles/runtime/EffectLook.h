#pragma once

#include "plugins/particles/runtime/Effect.h"
#include "runtime/draw/Frame.h"

namespace skerry {

class AssetStore;

/// One playing of an effect.
struct Burst {
    glm::vec3 position{};
    glm::vec3 direction = up; ///< Of unit length.
    float scale = 1;
    glm::vec3 tint{1};
    uint64_t seed = 0;
};

/// An effect with its materials. Particles have no state: where one is follows from the burst and its age alone, so
/// pausing, slow motion, rewinding and previews all show the same.
class EffectLook {
public:
    /// Without `assets`, pictures are plain squares.
    EffectLook(Effect effect, const AssetStore* assets);

    /// Null if it is not loaded.
    static std::shared_ptr<const EffectLook> find(const AssetPath& path, const AssetStore& assets);

    float seconds() const { return m_seconds; }

    /// Whether a burst can be in view, and large enough to see.
    bool isSeen(const Burst& burst, const Frame& frame) const;

    void draw(const Burst& burst, float age, Frame& frame) const;
    void shine(const Burst& burst, float age, Frame& frame) const;

    /// Draws each kind of particle at no size, so that the first real burst waits for no shader.
    void rehearse(Frame& frame) const;

private:
    Effect m_effect;
    std::vector<MaterialHandle> m_materials; ///< One for each spray.
    float m_seconds;
    float m_reach;
};

} // namespace skerry
