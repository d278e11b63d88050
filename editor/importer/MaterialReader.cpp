#include "editor/importer/MaterialReader.h"

#include "editor/pipeline/TextureImporter.h"

#include <QImage>

#include <assimp/GltfMaterial.h>

namespace skerry {

namespace {

Wrap wrapOf(aiTextureMapMode mode)
{
    if (mode == aiTextureMapMode_Mirror)
        return Wrap::Mirror;
    return mode == aiTextureMapMode_Wrap ? Wrap::Repeat : Wrap::Clamp;
}

} // namespace

UvMapping::UvMapping(const aiMaterial& material)
{
    int channel = 0;
    material.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), channel);
    m_channel = static_cast<unsigned>(channel);

    // Assimp rewrites glTF's texture transform for coordinates from the bottom and a turn about the middle. That
    // holds only for an even scale, so this takes the file's own values back out.
    aiUVTransform transform;
    material.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), transform);
    const float cosine = std::cos(-transform.mRotation);
    const float sine = std::sin(-transform.mRotation);
    const glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
    m_stretch = glm::mat2(glm::vec2(cosine, -sine) * scale.x, glm::vec2(sine, cosine) * scale.y);
    m_offset = {transform.mTranslation.x - scale.x * (sine - cosine + 1) / 2,
                scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - transform.mTranslation.y};
}

glm::vec2 UvMapping::uvOf(const aiMesh& mesh, unsigned vertex) const
{
    const unsigned channel = mesh.HasTextureCoords(m_channel) ? m_channel : 0;
    if (!mesh.HasTextureCoords(channel))
        return {};
    const aiVector3D& uv = mesh.mTextureCoords[channel][vertex];
    return m_stretch * glm::vec2(uv.x, 1 - uv.y) + m_offset;
}

FinishData MaterialReader::read(const aiMaterial& material)
{
    FinishData finish;
    std::array modes{aiTextureMapMode_Wrap, aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiString name; material.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, nullptr, nullptr, nullptr,
                                           modes.data()) == AI_SUCCESS)
        finish.texture = textureIndex(name, {wrapOf(modes[0]), wrapOf(modes[1])});

    // In glTF the colour multiplies the texture; in the older formats the texture replaces it.
    aiColor4D color(1);
    if (material.Get(AI_MATKEY_BASE_COLOR, color) != AI_SUCCESS && finish.texture < 0)
        material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
    finish.color = fromAssimp(color);

    aiColor4D glow(0);
    if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        material.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
    finish.glow = fromAssimp(glow);

    material.Get(AI_MATKEY_TWOSIDED, finish.doubleSided);
    aiString alphaMode("OPAQUE");
    material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
    finish.cutOut = finish.texture >= 0 && fromAssimp(alphaMode) != "OPAQUE";
    return finish;
}

QString MaterialReader::slotNameOf(const aiMaterial& material)
{
    aiString given;
    material.Get(AI_MATKEY_NAME, given);
    const QString name = given.length > 0 ? fromAssimp(given) : "Material";
    QString unique = name;
    for (int number = 2; m_slotNames.contains(unique); ++number)
        unique = name + ' ' + QString::number(number);
    m_slotNames.insert(unique);
    return unique;
}

int MaterialReader::textureIndex(const aiString& name, std::array<Wrap, 2> wrap)
{
    const QByteArray key = toBytes(fromAssimp(name), wrap);
    if (m_textureByKey.contains(key))
        return m_textureByKey.value(key);
    QImage image = loadImage(name);
    if (image.isNull()) {
        m_files.reportMissing(fromAssimp(name));
        return m_textureByKey[key] = -1;
    }
    m_textures.emplace_back(textureFrom(std::move(image))).wrap = wrap;
    return m_textureByKey[key] = static_cast<int>(m_textures.size()) - 1;
}

QImage MaterialReader::loadImage(const aiString& name)
{
    const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.C_Str());
    if (!embedded)
        return QImage(m_files.find(fromAssimp(name)).value_or(QString()));
    const auto* bytes = reinterpret_cast<const uchar*>(embedded->pcData);
    const QSize size(static_cast<int>(embedded->mWidth), static_cast<int>(embedded->mHeight));
    // With no height it is a whole image file, and the width is its length.
    return size.height() == 0 ? QImage::fromData(bytes, size.width())
                              : QImage(bytes, size.width(), size.height(), QImage::Format_ARGB32);
}

} // namespace skerry
