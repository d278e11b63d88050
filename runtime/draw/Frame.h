#pragma once

#include "runtime/draw/Camera.h"
#include "runtime/draw/Hud.h"
#include "runtime/draw/Material.h"
#include "runtime/draw/Mesh.h"

#include <any>
#include <span>
#include <typeindex>

namespace skerry {

class BakedLight;

/// Linear colours.
struct Lighting {
    glm::vec3 sky{0.3F, 0.55F, 0.95F};
    glm::vec3 sun{0};
    glm::vec3 towardSun{0, 1, 0};
    bool isUnlit = false;     ///< Surfaces show their plain colours.
    bool isLightOnly = false; ///< Surfaces are all white.

    float fogDistance = 520; ///< Where fog hides half of what is level with the eye.
    glm::vec3 fogTint{1};    ///< Multiplies the colour that the horizon takes from the sky.
};

struct PointLight {
    glm::vec3 position{};
    glm::vec3 color{1}; ///< Linear; about as bright as a sun of that colour, at a third of its reach.
    float reach = 8;
    glm::vec3 direction{0, -1, 0};
    float cone = -1;       ///< The cosine of the angle from `direction` at which it ends; -1 shines all ways.
    bool isSteady = false; ///< It never changes, and so can be baked.
};

/// One placed copy of a mesh.
struct Instance {
    glm::mat4 transform{1};
    glm::vec4 tint{1};  ///< Multiplies the material's colour.
    glm::vec4 flash{0}; ///< A colour laid over the lit result, by its alpha.
    int firstBone = 0;  ///< From Frame::addBones(), for a skinned mesh.
    float glow = 0;     ///< At 1 it shines in its own colour, with a halo.
    float sway = 0;     ///< How far the wind moves a point one metre above its origin.
};

/// All that one picture shows, as plain data. Anyone may add to it; only the renderer reads it.
class Frame {
public:
    struct Draw {
        MeshHandle mesh;
        MaterialHandle material;
        Instance instance;
        bool isHighlighted = false;
        bool isInHand = false;
    };

    Frame(const Camera& camera, glm::vec2 size);

    const Camera& camera() const { return m_camera; }
    glm::vec2 size() const { return m_size; }
    /// Whether something there can be seen, or its shadow can. What casts none asks isInView().
    bool sees(const Bounds& bounds) const;
    bool isInView(const Bounds& bounds) const { return m_frustum.touches(bounds); }

    void add(const MeshHandle& mesh, const MaterialHandle& material, const Instance& instance);
    /// Adds another frame's draws at no size, which makes the driver compile their shaders before they are needed.
    void rehearse(const Frame& other);

    int addBones(std::span<const glm::mat4> bones);

    const std::vector<Draw>& draws() const { return m_draws; }
    const std::vector<glm::mat4>& bones() const { return m_bones; }

    /// Gives all that is solid so far one material.
    void replaceMaterials(const MaterialHandle& material);

    /// The frame's one `T`, where things that are drawn in any order can meet, as water and its shores do.
    template <typename T>
    T& shared()
    {
        return std::any_cast<T&>(m_shared.try_emplace(typeid(T), T()).first->second);
    }

    /// While this is set, the solid things that are added get the selection's outline.
    bool highlights = false;

    /// While this is set, what is added is held by the viewer. It is placed in the level like anything else and may
    /// come within 5 cm of the eye, but it casts no shadow and is drawn in front of all the rest, so it cuts into no
    /// wall.
    bool isInHand = false;

    float seconds = 0; ///< For shaders that move, as `frameSeconds`.
    Lighting lighting;
    std::vector<PointLight> lights;               ///< Any number; the renderer takes those that matter most.
    std::shared_ptr<const BakedLight> bakedLight; ///< Null for a level that has none.
    Hud hud;

private:
    Camera m_camera;
    glm::vec2 m_size;
    Frustum m_frustum;
    std::vector<Draw> m_draws;
    std::vector<glm::mat4> m_bones;
    std::map<std::type_index, std::any> m_shared;
};

} // namespace skerry
