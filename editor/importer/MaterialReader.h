#pragma once

#include "editor/importer/AssimpTypes.h"
#include "editor/importer/ModelFiles.h"
#include "runtime/scene/MaterialAsset.h"

class QImage;

namespace skerry {

/// How a material lays its texture on a mesh.
class UvMapping {
public:
    explicit UvMapping(const aiMaterial& material);

    /// From the top left of the texture.
    glm::vec2 uvOf(const aiMesh& mesh, unsigned vertex) const;

private:
    unsigned m_channel = 0;
    glm::mat2 m_stretch{1};
    glm::vec2 m_offset{0};
};

/// Turns Assimp's materials into finishes, and gathers their textures.
class MaterialReader {
public:
    MaterialReader(const aiScene& scene, ModelFiles& files) : m_scene(scene), m_files(files) {}

    FinishData read(const aiMaterial& material);

    /// A name that no earlier material has been given.
    QString slotNameOf(const aiMaterial& material);

    std::vector<Texture> takeTextures() { return std::move(m_textures); }

private:
    int textureIndex(const aiString& name, std::array<Wrap, 2> wrap);
    QImage loadImage(const aiString& name);

    const aiScene& m_scene;
    ModelFiles& m_files;
    std::vector<Texture> m_textures;
    QHash<QByteArray, int> m_textureByKey;
    QSet<QString> m_slotNames;
};

} // namespace skerry
