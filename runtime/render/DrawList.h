#pragma once

#include "runtime/render/Pass.h"
#include "runtime/render/Shading.h"
#include "runtime/render/SunShadow.h"

#include <QHash>

namespace skerry {

/// An instance as the vertex shader reads it.
struct InstanceData {
    std::array<glm::vec4, 3> rows{};
    glm::vec4 tint{};
    glm::vec4 flash{};
    glm::vec4 light{}; ///< DrawLight::values, or all -1 if it has no baked light.
    float firstBone = 0;
    float glow = 0;
    float highlight = 0;
    float place = 0; ///< The cascade, in the shadow pass; otherwise 1 if it is in the hand.
};

/// What the instances of one draw call have in common.
struct DrawKey {
    const Mesh* level = nullptr; ///< A mesh, or one of its levels of detail.
    const Material* material = nullptr;
    Pass pass = Pass::Solid;
    bool isMirrored = false;
    int run = 0; ///< Translucent things need another draw call where something else lies between them.
    Shading shading{};

    bool operator==(const DrawKey&) const = default;
};

size_t qHash(const DrawKey& key, size_t seed = 0);

/// Turns a frame into few draw calls: culls, picks levels of detail, gathers instances and puts them in order.
class DrawList {
public:
    /// Orders in a pass lie between these, so that the passes over the whole picture can come before or after.
    static constexpr float first = 0;
    static constexpr float last = 1e6;

    struct Call {
        DrawKey key;
        const MeshHandle* mesh; ///< What keeps the key's level alive.
        const MaterialHandle* material;
        float order;
        std::vector<InstanceData> instances{};
    };

    /// The frame must outlive the list.
    DrawList(const Frame& frame, const Preset& preset, int sceneHeight);

    const std::vector<Call>& calls() const { return m_calls; }
    const SunShadow& shadow() const { return m_shadow; }
    bool hasGlow() const { return m_hasGlow; }
    bool hasHighlight() const { return m_hasHighlight; }

private:
    struct Placed {
        const Frame::Draw* draw;
        const MeshHandle* mesh;
        const Mesh* level;
        Bounds bounds;
        float distance;
        bool isInView;
        glm::vec4 light{-1};
    };

    Placed place(const Frame::Draw& draw) const;
    void add(const Placed& placed, DrawKey key, float order, float place);
    void addSolid(Placed solid);
    void addShadows(const std::vector<Placed>& solids);
    float toleranceAt(float distance) const { return distance * m_pixelAngle * m_preset.detailTolerance; }
    void addTranslucent(std::vector<Placed> things);

    const Frame& m_frame;
    Preset m_preset;
    float m_pixelAngle;
    bool m_hasShadowMap;
    SunShadow m_shadow;
    std::vector<Call> m_calls;
    QHash<DrawKey, size_t> m_callOf;
    bool m_hasGlow = false;
    bool m_hasHighlight = false;
};

} // namespace skerry
