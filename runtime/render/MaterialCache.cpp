#include "runtime/render/MaterialCache.h"

#include <QVector4D>
#include <Qt3DRender/QParameter>

namespace skerry {

namespace {

ShaderCache::Recipe recipeOf(const Material& material, MaterialCache::Use use)
{
    const bool isShadow = use.pass == Pass::Shadow;
    const bool isTextured = material.texture && (!isShadow || material.cutOut);
    const Culling oneSided = use.isMirrored ? Culling::Mirrored : Culling::Back;
    ShaderCache::Recipe recipe{.pass = use.pass,
                               .vertexFile = "mesh.vert",
                               .fragmentFile = isShadow ? "shadow.frag" : "mesh.frag",
                               .defines = "#define BONES_PER_VERTEX " + QByteArray::number(use.bonesPerVertex) + '\n',
                               .vertexFunctions = isShadow ? QByteArray() : material.vertexShader,
                               .fragmentFunctions = isShadow ? QByteArray() : material.surfaceShader,
                               .culling = material.doubleSided ? Culling::None : oneSided,
                               .blends = material.layer != Layer::Solid};
    const std::array switches{std::pair("SKINNED", use.bonesPerVertex > 0),
                              std::pair("DETAILS", use.hasDetails && (!isShadow || isTextured)),
                              std::pair("TEXTURED", isTextured),
                              std::pair("TEXTURE_LAYERS", isTextured && material.textureLayers > 0),
                              std::pair("CUT_OUT", material.cutOut),
                              std::pair("SHADOW", isShadow),
                              std::pair("SHADOW_MAP", use.shading.hasShadowMap),
                              std::pair("LIGHTMAP", use.shading.lightmap != Shading::Lightmap::None),
                              std::pair("LIGHT_CHARTS", use.shading.lightmap == Shading::Lightmap::Charts),
                              std::pair("LIGHT_ONLY", use.shading.isLightOnly),
                              std::pair("SOLID", use.pass == Pass::Solid),
                              std::pair("SURFACE_SHADER", !recipe.fragmentFunctions.isEmpty()),
                              std::pair("VERTEX_SHADER", !recipe.vertexFunctions.isEmpty())};
    for (const auto& [name, isOn] : switches) {
        if (isOn)
            recipe.defines += QByteArray("#define ") + name + '\n';
    }
    return recipe;
}

void deleteExpired(auto& kept)
{
    std::erase_if(kept, [](const auto& entry) {
        if (!entry.first.expired())
            return false;
        for (const auto& [key, made] : entry.second)
            delete made;
        return true;
    });
}

} // namespace

Qt3DRender::QMaterial* MaterialCache::meshMaterial(const MaterialHandle& material, Use use)
{
    Qt3DRender::QMaterial*& made = m_materials[material][use];
    if (!made) {
        made = new Qt3DRender::QMaterial(m_owner);
        made->setEffect(m_shaders.find(recipeOf(*material, use)));
        if (use.pass != Pass::Shadow || material->cutOut)
            addParameters(*material, made);
    }
    return made;
}

void MaterialCache::addParameters(const Material& material, Qt3DRender::QMaterial* made)
{
    const auto addValue = [&](const QString& name, glm::vec4 value) {
        made->addParameter(new Qt3DRender::QParameter(name, QVector4D(value.x, value.y, value.z, value.w), made));
    };
    const auto addTexture = [&](const QString& name, const std::shared_ptr<const Texture>& texture, int layers) {
        made->addParameter(new Qt3DRender::QParameter(
            name, textureOf(texture, {layers, material.isPixelated, m_blendsMipmaps}), made));
    };
    addValue("materialColor", material.color);
    addValue("materialGlow", {material.glow, material.layer == Layer::Overlay ? 0 : material.fog});
    addValue("materialLook", {material.tiling, material.hasOutline, material.layer != Layer::Additive});
    if (material.texture)
        addTexture("materialTexture", material.texture, material.textureLayers);
    for (const auto& [name, value] : material.values)
        addValue(name, value);
    for (const auto& [name, texture] : material.textures)
        addTexture(name, texture, 0);
}

Qt3DRender::QMaterial* MaterialCache::screenMaterial(const ShaderCache::Recipe& recipe,
                                                     Qt3DRender::QAbstractTexture* picture)
{
    auto* made = new Qt3DRender::QMaterial(m_owner);
    made->setEffect(m_shaders.find(recipe));
    if (picture)
        made->addParameter(new Qt3DRender::QParameter("picture", picture, made));
    return made;
}

Qt3DRender::QAbstractTexture* MaterialCache::textureOf(const std::shared_ptr<const Texture>& texture, Sampling sampling)
{
    Qt3DRender::QAbstractTexture*& made = m_textures[texture][sampling];
    if (!made)
        made = makeTexture(*texture, sampling, m_owner);
    return made;
}

void MaterialCache::collectGarbage()
{
    deleteExpired(m_materials);
    deleteExpired(m_textures);
}

} // namespace skerry
