#pragma once

#include "runtime/core/Bytes.h"

#include <map>
#include <memory>

namespace skerry {

enum class Wrap : uint8_t { Repeat, Clamp, Mirror };

/// Rows of 8-bit sRGB and alpha, from the top.
struct Texture {
    glm::ivec2 size{};
    QByteArray pixels;

    std::array<Wrap, 2> wrap{}; ///< Across and down.

    void fields(auto& archive) { archive(size, pixels, wrap); }
};

enum class Layer : uint8_t {
    Solid,       ///< Cel-shaded and outlined.
    Translucent, ///< Unlit, and blended over what is solid.
    Overlay,     ///< Unlit, and in front of everything.
    Additive     ///< Light that is added to what lies behind it, by its alpha: tracers, flashes, sparks.
};

struct Material {
    Layer layer = Layer::Solid;
    glm::vec4 color{1}; ///< Linear.
    glm::vec3 glow{0};  ///< Added whatever the light, with a halo if it is bright.
    bool doubleSided = false;
    bool cutOut = false; ///< Leaves holes where the texture's alpha is under a half.
    std::shared_ptr<const Texture> texture{};

    glm::vec2 tiling{1}; ///< Multiplies texture coordinates.
    bool hasOutline = true;

    /// Optional GLSL for `vec3 surfaceColor(vec3 position, vec3 normal, vec2 uv)`, which is multiplied in.
    QByteArray surfaceShader{};

    /// Optional GLSL for `void surfaceVertex(vec2 uv)`, which can hand `surfaceShader` values of its own.
    QByteArray vertexShader{};

    /// The `vec4` and `sampler2D` uniforms of those two, by name.
    std::map<QString, glm::vec4> values{};
    std::map<QString, std::shared_ptr<const Texture>> textures{};

    /// If not 0, the texture is that many pictures, one below the other, and VertexDetail picks among them.
    int textureLayers = 0;
    bool isPixelated = false; ///< From close by, texels are sharp squares.
    bool castsShadow = true;
    float fog = 1; ///< How much of the level's fog veils it.
};

using MaterialHandle = std::shared_ptr<const Material>;

/// White and double-sided: its colour comes from each draw's tint.
inline MaterialHandle makePlainMaterial(Layer layer)
{
    return std::make_shared<const Material>(Material{.layer = layer, .doubleSided = true});
}

} // namespace skerry
