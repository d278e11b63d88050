#include "plugins/terrain/runtime/GroundMaterial.h"

#include "runtime/scene/TextureAsset.h"

namespace skerry {

namespace {

constexpr auto groundVertexShader = R"(
out vec4 paint0;
out vec4 paint1;

vec4 unpackPaint(float bits)
{
    return vec4((ivec4(bits) >> ivec4(0, 6, 12, 18)) & 63) / 63.0;
}

void surfaceVertex(vec2 uv)
{
    paint0 = unpackPaint(uv.x);
    paint1 = unpackPaint(uv.y);
}
)";

/// %1 declares the layers' uniforms and %2 lays them on. Height shears the mottle, so cliffs show strata, not streaks.
constexpr auto groundSurfaceShader = R"(
in vec4 paint0;
in vec4 paint1;
%1
vec3 projected(sampler2D picture, vec3 position, vec3 normal)
{
    vec3 share = normal * normal;
    share *= share;
    share *= share;
    return (texture(picture, vec2(position.z, -position.y)).rgb * share.x + texture(picture, position.xz).rgb * share.y +
            texture(picture, vec2(position.x, -position.y)).rgb * share.z) / (share.x + share.y + share.z);
}

float within(vec4 habitat, vec2 site)
{
    vec2 inside = clamp(min(site - habitat.xz, habitat.yw - site) * vec2(60.0, 25.0) + 0.5, 0.0, 1.0);
    return inside.x * inside.y;
}

vec3 surfaceColor(vec3 position, vec3 normal, vec2 uv)
{
    vec2 waves = abs(fract(position.xz * 0.061 + position.zx * vec2(0.023, -0.037)) * 2.0 - 1.0);
    waves = waves * waves * (3.0 - 2.0 * waves);
    waves = abs(fract(position.zx * 0.083 + position.y * vec2(0.31, 0.23) + waves * 0.45) * 2.0 - 1.0);
    waves = waves * waves * (3.0 - 2.0 * waves);
    float mottle = waves.x + waves.y - 1.0;
    // Far away the pattern would show its repeats.
    float far = min(dot(position - frameEye, position - frameEye) / 30000.0, 0.8);
    // Small teeth along the edges of patches and paint, as tufts would make.
    vec2 teeth = abs(fract(position.xz * 1.3 + position.zx * vec2(0.47, -0.61) + waves * 3.0) - 0.5);
    float ragged = (teeth.x + teeth.y - 0.5) * 7.0 * (0.8 - far) * normal.y * normal.y;
    float light = mix(clamp(mottle * 60.0 - 3.0 + ragged, 0.0, 1.0), 0.5, far);
    vec2 site = vec2(normal.y, position.y) + mottle * vec2(0.02, 0.12);
    float heaviest = 1.0 - dot(paint0 + paint1, vec4(1.0));
    float edge = 0.5 + mottle * 1.6 + ragged;
    vec3 color = vec3(0.5);
%2
    return color;
}
)";

/// The least and most upward part of a normal, then the heights. A slope of 0° or 90° is no limit at all.
glm::vec4 habitatUniform(const GroundLayer& layer)
{
    return {layer.slope.y >= 90 ? -2 : std::cos(glm::radians(layer.slope.y)),
            layer.slope.x <= 0 ? 2 : std::cos(glm::radians(layer.slope.x)), layer.heights};
}

} // namespace

MaterialHandle makeGroundMaterial(const std::vector<GroundLayer>& layers, const AssetStore& assets)
{
    Material material{.vertexShader = groundVertexShader};
    QString uniforms;
    QString automatic;
    QString painted;
    for (int i = 0; i < std::ssize(layers); ++i) {
        const GroundLayer& layer = layers[i];
        const auto numbered = [&](const char* text) { return QString(text).replace('#', QString::number(i)); };
        const auto declare = [&](const char* name, glm::vec4 value) {
            uniforms += "uniform vec4 " + numbered(name) + ";\n";
            material.values[numbered(name)] = value;
        };
        declare("layerColor#", {layer.color, layer.mottle});
        automatic += numbered("vec3 layer# = layerColor#.rgb * (1.0 + layerColor#.a * light);\n");
        if (const auto texture = assets.find<TextureAsset>(layer.texture)) {
            declare("layerRepeats#", glm::vec4(1 / layer.textureSize));
            uniforms += numbered("uniform sampler2D layerTexture#;\n");
            material.textures[numbered("layerTexture#")] = texture->texture();
            automatic += numbered("layer# *= projected(layerTexture#, position * layerRepeats#.x, normal);\n");
        }
        if (i == 0) {
            automatic += "color = layer0;\n";
        } else if (layer.automatic) {
            declare("layerHabitat#", habitatUniform(layer));
            automatic += numbered("color = mix(color, layer#, within(layerHabitat#, site));\n");
        }
        // The heaviest paint wins, over a narrow blend, which keeps the edges of a cel-shaded picture.
        painted +=
            numbered("color = mix(color, layer#, min(%1 * 8.0, clamp((%1 - heaviest) * 16.0 + edge, 0.0, 1.0)));\n"
                     "heaviest = max(heaviest, %1);\n")
                .arg(QString("paint%1[%2]").arg(i / 4).arg(i % 4));
    }
    material.surfaceShader = QString(groundSurfaceShader).arg(uniforms, automatic + painted).toUtf8();
    return std::make_shared<const Material>(std::move(material));
}

} // namespace skerry
