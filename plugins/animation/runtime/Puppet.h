#pragma once

#include "plugins/animation/runtime/Anatomy.h"
#include "plugins/animation/runtime/ClipMap.h"

#include <mutex>

namespace skerry {

/// The height at which weapons have the size that they are modelled at.
inline constexpr float standardHeight = 1.8F;

/// A model made ready to act: it has a pose for every action, whatever clips it came with. It never changes, and all
/// characters that look alike share it. Its own space has +Z in front and +X on its left.
class Puppet {
public:
    Puppet(std::shared_ptr<const Model> model, const LookTraits& look);
    Puppet(const Puppet&) = delete;
    Puppet& operator=(const Puppet&) = delete;

    bool isFor(const Model& model, const LookTraits& look) const;

    const Model& model() const { return *m_model; }
    /// The model's own, or a lone root if it has none.
    const Rig& rig() const { return isRigged() ? m_model->rig() : m_loneRoot; }
    bool isRigged() const { return !m_model->rig().parents.empty(); }
    const ClipMap& clips() const { return m_clips; }
    const Anatomy& anatomy() const { return m_anatomy; }
    float height() const { return std::max(0.01F, m_model->bounds().max.y); }

    /// An action with no clip borrows a near one, and what that lacks is mimed.
    void pose(ClipTime time, Pose& pose) const;

    /// How long the action's clip lasts as it was made.
    float secondsOf(Motion action) const;

    /// An arm's socket in the model.
    glm::mat4 socketOf(const Arm& arm, const Pose& pose) const;

private:
    std::shared_ptr<const Model> m_model;
    LookTraits m_look;
    Rig m_loneRoot{{-1}, Pose(1), {}, {}};
    ClipMap m_clips;
    Anatomy m_anatomy;
};

/// Hands out one puppet for each look. Any thread may use it.
class PuppetStore {
public:
    /// Null if `model` is.
    std::shared_ptr<const Puppet> puppetFor(const std::shared_ptr<const Model>& model, const LookTraits& look);

private:
    std::mutex m_mutex;
    std::vector<std::shared_ptr<const Puppet>> m_puppets;
};

} // namespace skerry
