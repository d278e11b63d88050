#pragma once

#include "runtime/render/Pass.h"
#include "runtime/render/Preset.h"

#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QShaderProgram>

#include <map>

namespace skerry {

inline constexpr int bonesPerTextureRow = 256;

enum class Culling : uint8_t { None, Back, Mirrored };

/// What the frame graph and an effect both hold, for the effect to be drawn in that pass.
Qt3DRender::QFilterKey* makePassKey(Pass pass, Qt3DCore::QNode* parent);

/// Shaders with their render states, each made once.
class ShaderCache {
public:
    struct Recipe {
        Pass pass;
        QString vertexFile;
        QString fragmentFile;
        QByteArray defines{};
        QByteArray vertexFunctions{}; ///< GLSL that a material brings along.
        QByteArray fragmentFunctions{};
        Culling culling = Culling::None;
        bool blends = false; ///< With premultiplied alpha.
    };

    ShaderCache(Qt3DCore::QNode* owner, const Preset& preset);

    Qt3DRender::QEffect* find(const Recipe& recipe);
    size_t programCount() const { return m_programs.size(); }

private:
    Qt3DRender::QShaderProgram* programOf(const Recipe& recipe);

    Qt3DCore::QNode* m_owner;
    QByteArray m_prologue;
    std::map<QByteArray, Qt3DRender::QShaderProgram*> m_programs;
    std::map<std::tuple<Qt3DRender::QShaderProgram*, Pass, Culling, bool>, Qt3DRender::QEffect*> m_effects;
};

} // namespace skerry
