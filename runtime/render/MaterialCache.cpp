#include "runtime/render/MaterialCache.h"

#include "runtime/core/Files.h"

#include <QVector2D>
#include <QVector3D>
#include <QVector4D>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QFrontFace>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageDataGenerator>

namespace skerry {

namespace {

QByteArray shaderSource(const QString& name)
{
    return *readFile(":/skerry/shaders/" + name);
}

Qt3DRender::QTextureImageDataPtr imageData(QSize size, const QByteArray& pixels, QOpenGLTexture::TextureFormat format)
{
    auto data = Qt3DRender::QTextureImageDataPtr::create();
    data->setTarget(QOpenGLTexture::Target2D);
    data->setFormat(format);
    data->setPixelFormat(QOpenGLTexture::RGBA);
    data->setPixelType(format == QOpenGLTexture::RGBA32F ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
    data->setWidth(size.width());
    data->setHeight(size.height());
    data->setDepth(1);
    data->setFaces(1);
    data->setLayers(1);
    data->setMipLevels(1);
    data->setData(pixels, format == QOpenGLTexture::RGBA32F ? 16 : 4);
    return data;
}

} // namespace

void uploadPixels(Qt3DRender::QTexture2D* texture, const QRect& area, const QByteArray& pixels)
{
    Qt3DRender::QTextureDataUpdate update;
    update.setX(area.x());
    update.setY(area.y());
    update.setData(imageData(area.size(), pixels, static_cast<QOpenGLTexture::TextureFormat>(texture->format())));
    texture->updateData(update);
}

Qt3DRender::QMaterial* MaterialCache::meshMaterial(const Material& material, bool isSkinned, bool isMirrored,
                                                   Qt3DCore::QNode* parent)
{
    QByteArray defines = "#define BONES_PER_ROW " + QByteArray::number(bonesPerTextureRow) + '\n';
    const std::array switches{std::pair("SKINNED", isSkinned),
                              std::pair("TEXTURED", material.texture != nullptr),
                              std::pair("CUT_OUT", material.cutOut),
                              std::pair("SOLID", material.layer == Layer::Solid),
                              std::pair("SURFACE_SHADER", !material.surfaceShader.isEmpty()),
                              std::pair("VERTEX_SHADER", !material.vertexShader.isEmpty())};
    for (const auto& [name, isOn] : switches) {
        if (isOn)
            defines += QByteArray("#define ") + name + '\n';
    }
    const Culling oneSided = isMirrored ? Culling::Mirrored : Culling::Back;

    auto* result = new Qt3DRender::QMaterial(parent);
    result->setEffect(effect("mesh.vert", "mesh.frag", defines, {material.vertexShader, material.surfaceShader},
                             material.doubleSided ? Culling::None : oneSided));
    const auto [color, glow] = std::pair(material.color, material.glow);
    result->addParameter(
        new Qt3DRender::QParameter("materialColor", QVector4D(color.r, color.g, color.b, color.a), result));
    result->addParameter(new Qt3DRender::QParameter("materialGlow", QVector3D(glow.r, glow.g, glow.b), result));
    result->addParameter(
        new Qt3DRender::QParameter("materialTiling", QVector2D(material.tiling.x, material.tiling.y), result));
    result->addParameter(new Qt3DRender::QParameter("materialOutline", material.hasOutline ? 1.0F : 0.0F, result));
    if (material.texture)
        result->addParameter(new Qt3DRender::QParameter("materialTexture", textureOf(material.texture), result));
    for (const auto& [name, value] : material.values)
        result->addParameter(new Qt3DRender::QParameter(name, QVector4D(value.x, value.y, value.z, value.w), result));
    for (const auto& [name, texture] : material.textures)
        result->addParameter(new Qt3DRender::QParameter(name, textureOf(texture), result));
    return result;
}

Qt3DRender::QMaterial* MaterialCache::screenMaterial(const QString& fragmentShader, Qt3DCore::QNode* parent)
{
    auto* result = new Qt3DRender::QMaterial(parent);
    result->setEffect(effect("screen.vert", fragmentShader, {}, {}, Culling::None));
    return result;
}

Qt3DRender::QEffect* MaterialCache::effect(const QString& vertexShader, const QString& fragmentShader,
                                           const QByteArray& defines, const Functions& functions, Culling culling)
{
    Qt3DRender::QEffect*& made =
        m_effects[toBytes(vertexShader, fragmentShader, defines, functions.vertex, functions.fragment, culling)];
    if (made)
        return made;
    made = new Qt3DRender::QEffect(m_owner);

    auto* pass = new Qt3DRender::QRenderPass(made);
    auto* program = new Qt3DRender::QShaderProgram(pass);
    const QByteArray prologue = "#version 330 core\n" + defines;
    program->setVertexShaderCode(prologue + functions.vertex + shaderSource(vertexShader));
    program->setFragmentShaderCode(prologue + shaderSource("common.glsl") + functions.fragment +
                                   shaderSource(fragmentShader));
    pass->setShaderProgram(program);

    auto* cull = new Qt3DRender::QCullFace(pass);
    constexpr std::array modes{Qt3DRender::QCullFace::NoCulling, Qt3DRender::QCullFace::Back,
                               Qt3DRender::QCullFace::Front};
    cull->setMode(modes[static_cast<size_t>(culling)]);
    pass->addRenderState(cull);

    auto* technique = new Qt3DRender::QTechnique(made);
    technique->graphicsApiFilter()->setApi(Qt3DRender::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(Qt3DRender::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    made->addTechnique(technique);
    return made;
}

Qt3DRender::QTexture2D* MaterialCache::textureOf(const std::shared_ptr<const Texture>& texture)
{
    Qt3DRender::QTexture2D*& made = m_textures[texture];
    if (made)
        return made;
    made = new Qt3DRender::QTexture2D(m_owner);
    made->setFormat(Qt3DRender::QAbstractTexture::SRGB8_Alpha8);
    made->setSize(texture->size.x, texture->size.y);
    made->setGenerateMipMaps(true);
    made->setMinificationFilter(Qt3DRender::QAbstractTexture::LinearMipMapNearest);
    made->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    using Mode = Qt3DRender::QTextureWrapMode;
    constexpr std::array modes{Mode::Repeat, Mode::ClampToEdge, Mode::MirroredRepeat};
    made->wrapMode()->setX(modes[static_cast<size_t>(texture->wrap[0])]);
    made->wrapMode()->setY(modes[static_cast<size_t>(texture->wrap[1])]);
    uploadPixels(made, {0, 0, texture->size.x, texture->size.y}, texture->pixels);
    return made;
}

void MaterialCache::collectGarbage()
{
    std::erase_if(m_textures, [](const auto& entry) {
        if (entry.first.expired())
            delete entry.second;
        return entry.first.expired();
    });
}

} // namespace skerry
