#include "runtime/render/ShaderCache.h"

#include "runtime/core/Bytes.h"
#include "runtime/core/Files.h"
#include "runtime/draw/BakedLight.h"

#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QTechnique>

namespace skerry {

namespace {

QByteArray shaderSource(const QString& name)
{
    return *readFile(":/skerry/shaders/" + name);
}

void addBlending(Qt3DRender::QRenderPass* pass)
{
    using Arguments = Qt3DRender::QBlendEquationArguments;
    auto* arguments = new Arguments(pass);
    arguments->setSourceRgb(Arguments::One);
    arguments->setDestinationRgb(Arguments::OneMinusSourceAlpha);
    // The picture stays opaque.
    arguments->setSourceAlpha(Arguments::Zero);
    arguments->setDestinationAlpha(Arguments::One);
    pass->addRenderState(arguments);
    pass->addRenderState(new Qt3DRender::QBlendEquation(pass));
}

void addShadowStates(Qt3DRender::QRenderPass* pass)
{
    auto* offset = new Qt3DRender::QPolygonOffset(pass);
    offset->setScaleFactor(1.5F);
    offset->setDepthSteps(16);
    pass->addRenderState(offset);
    // These keep each cascade to its part of the map.
    for (const int index : {0, 1}) {
        auto* plane = new Qt3DRender::QClipPlane(pass);
        plane->setPlaneIndex(index);
        pass->addRenderState(plane);
    }
}

void addStates(const ShaderCache::Recipe& recipe, Qt3DRender::QRenderPass* pass)
{
    auto* cull = new Qt3DRender::QCullFace(pass);
    constexpr std::array modes{Qt3DRender::QCullFace::NoCulling, Qt3DRender::QCullFace::Back,
                               Qt3DRender::QCullFace::Front};
    cull->setMode(modes[static_cast<size_t>(recipe.culling)]);
    pass->addRenderState(cull);

    const bool hasDepth = recipe.pass <= Pass::Solid || recipe.pass == Pass::Translucent;
    auto* depthTest = new Qt3DRender::QDepthTest(pass);
    depthTest->setDepthFunction(hasDepth ? Qt3DRender::QDepthTest::LessOrEqual : Qt3DRender::QDepthTest::Always);
    pass->addRenderState(depthTest);
    if (recipe.pass > Pass::Solid)
        pass->addRenderState(new Qt3DRender::QNoDepthMask(pass));
    if (recipe.blends)
        addBlending(pass);
    if (recipe.pass == Pass::Shadow)
        addShadowStates(pass);
}

} // namespace

Qt3DRender::QFilterKey* makePassKey(Pass pass, Qt3DCore::QNode* parent)
{
    auto* key = new Qt3DRender::QFilterKey(parent);
    key->setName("pass");
    key->setValue(static_cast<int>(pass));
    return key;
}

ShaderCache::ShaderCache(Qt3DCore::QNode* owner, const Preset& preset)
    : m_owner(owner), m_prologue("#version 330 core\n")
{
    for (const auto& [name, value] : {std::pair("BONES_PER_ROW", bonesPerTextureRow),
                                      {"MOST_CASCADES", mostCascades},
                                      {"BRIGHTEST_BAKED_LIGHT", static_cast<int>(brightestBakedLight)},
                                      {"CASCADES", preset.cascades},
                                      {"SHADOW_SIDE", preset.shadowSide},
                                      {"POINT_LIGHTS", preset.pointLights},
                                      {"FINE", preset.isFine ? 1 : 0}})
        m_prologue += QByteArray("#define ") + name + ' ' + QByteArray::number(value) + '\n';
}

Qt3DRender::QShaderProgram* ShaderCache::programOf(const Recipe& recipe)
{
    Qt3DRender::QShaderProgram*& made = m_programs[toBytes(recipe.vertexFile, recipe.fragmentFile, recipe.defines,
                                                           recipe.vertexFunctions, recipe.fragmentFunctions)];
    if (made)
        return made;
    made = new Qt3DRender::QShaderProgram(m_owner);
    const QByteArray start = m_prologue + recipe.defines + shaderSource("frame.glsl");
    QByteArray vertex = start;
    QByteArray fragment = start + shaderSource("common.glsl");
    if (recipe.vertexFile == "mesh.vert") {
        vertex += "#define PASSED out\n" + shaderSource("surface.glsl");
        fragment += "#define PASSED in\n" + shaderSource("surface.glsl") + shaderSource("albedo.glsl") +
                    recipe.fragmentFunctions + '\n' + shaderSource("light.glsl");
    }
    made->setVertexShaderCode(vertex + recipe.vertexFunctions + shaderSource(recipe.vertexFile));
    made->setFragmentShaderCode(fragment + shaderSource(recipe.fragmentFile));
    return made;
}

Qt3DRender::QEffect* ShaderCache::find(const Recipe& recipe)
{
    Qt3DRender::QShaderProgram* program = programOf(recipe);
    Qt3DRender::QEffect*& made = m_effects[{program, recipe.pass, recipe.culling, recipe.blends}];
    if (made)
        return made;
    made = new Qt3DRender::QEffect(m_owner);

    auto* pass = new Qt3DRender::QRenderPass(made);
    pass->setShaderProgram(program);
    pass->addFilterKey(makePassKey(recipe.pass, pass));
    addStates(recipe, pass);

    auto* technique = new Qt3DRender::QTechnique(made);
    technique->graphicsApiFilter()->setApi(Qt3DRender::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(Qt3DRender::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    made->addTechnique(technique);
    return made;
}

} // namespace skerry
