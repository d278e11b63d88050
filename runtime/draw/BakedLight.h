#pragma once

#include "runtime/draw/Frame.h"

#include <mutex>

namespace skerry {

/// Baked light is stored divided by this, as sRGB.
inline constexpr float brightestBakedLight = 4;

/// Where one draw's baked light comes from. Ambient light is all but the direct sun, and is 1 under an open white sky.
struct DrawLight {
    enum class Kind : uint8_t {
        None,
        Probe,  ///< `values` is the ambient light, and the share of the sun that arrives.
        Charts, ///< The atlas, at `Mesh::lightUvs * values.xy + values.zw`.
        Planar  ///< The same, with the X and Z of each vertex as they are in the mesh.
    };

    Kind kind = Kind::None;
    glm::vec4 values{};
    const MeshHandle* mesh = nullptr; ///< For charts: drawn in place of the draw's own. It lives as long as the light.
};

/// A level's baked light, as the renderer asks for it. It never changes, and any thread may read it.
class BakedLight {
public:
    virtual ~BakedLight() = default;

    /// Ambient light, and in alpha the share of the sun that arrives. Sample it linearly, with no mipmaps.
    virtual const std::shared_ptr<const Texture>& atlas() const = 0;

    /// For a solid draw, with its bounds in the level.
    virtual DrawLight lightOf(const Frame::Draw& draw, const Bounds& bounds) const = 0;

    /// Whether a lamp is in the bake, and so must not be added again.
    virtual bool holds(const PointLight& lamp) const = 0;

    /// Whether it covers all that casts a shadow and stands still, so that shadow maps can be done without.
    virtual bool replacesShadows() const = 0;
};

/// The latest light of a level. It may change during play, since light never affects the simulation.
class LightSlot {
public:
    std::shared_ptr<const BakedLight> get() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_light;
    }

    void set(std::shared_ptr<const BakedLight> light)
    {
        const std::scoped_lock lock(m_mutex);
        m_light.swap(light);
    }

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<const BakedLight> m_light;
};

} // namespace skerry
