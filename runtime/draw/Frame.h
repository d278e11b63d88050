#pragma once

#include "runtime/draw/Camera.h"
#include "runtime/draw/Hud.h"
#include "runtime/draw/Material.h"
#include "runtime/draw/Mesh.h"

#include <any>
#include <span>
#include <typeindex>

namespace skerry {

/// Linear colours.
struct Lighting {
    glm::vec3 sky{0.3F, 0.55F, 0.95F};
    glm::vec3 sun{0};
    glm::vec3 towardSun{0, 1, 0};
    bool isUnlit = false; ///< Surfaces show their plain colours.
};

/// One placed copy of a mesh.
struct Instance {
    glm::mat4 transform{1};
    glm::vec4 tint{1};  ///< Multiplies the material's colour.
    glm::vec4 flash{0}; ///< A colour laid over the lit result, by its alpha.
    int firstBone = 0;  ///< From Frame::addBones(), for a skinned mesh.
};

/// All that one picture shows, as plain data. Anyone may add to it; only the renderer reads it.
class Frame {
public:
    struct Draw {
        MeshHandle mesh;
        MaterialHandle material;
        Instance instance;
        bool isHighlighted = false;
    };

    Frame(const Camera& camera, glm::vec2 size);

    const Camera& camera() const { return m_camera; }
    glm::vec2 size() const { return m_size; }
    bool sees(const Bounds& bounds) const { return m_frustum.touches(bounds); }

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

    float seconds = 0; ///< For shaders that move, as `frameSeconds`.
    Lighting lighting;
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
