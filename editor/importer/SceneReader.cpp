#include "editor/importer/SceneReader.h"

#include "editor/importer/RigReader.h"

#include <QImage>

#include <assimp/GltfMaterial.h>

namespace skerry {

namespace {

constexpr int largestTexture = 4096;

/// A mesh with no bones moves with its node. Weights are brought to a sum of 1, which FBX files often lack.
std::vector<VertexSkin> readSkin(const aiMesh& mesh, int node, RigReader& rig)
{
    std::vector<VertexSkin> skins(mesh.mNumVertices, {{}, glm::vec4(0)});
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto index = static_cast<float>(rig.bone(rig.indexOf(bone->mName), fromAssimp(bone->mOffsetMatrix)));
        for (const aiVertexWeight& influence : std::span(bone->mWeights, bone->mNumWeights)) {
            VertexSkin& skin = skins.at(influence.mVertexId);
            float weight = influence.mWeight;
            float carried = index;
            for (int slot = 0; slot < 4; ++slot) {
                if (weight > skin.weights[slot]) {
                    std::swap(weight, skin.weights[slot]);
                    std::swap(carried, skin.bones[slot]);
                }
            }
        }
    }
    const auto ownBone = static_cast<float>(rig.bone(node, glm::mat4(1)));
    for (VertexSkin& skin : skins) {
        const float sum = glm::dot(skin.weights, glm::vec4(1));
        skin = sum > 0 ? VertexSkin{skin.bones, skin.weights / sum} : VertexSkin{glm::vec4(ownBone)};
    }
    return skins;
}

/// glTF's texture transform, which Assimp hands over rewritten for its own bottom-up coordinates.
glm::vec2 transformUv(glm::vec2 uv, const aiUVTransform& transform)
{
    const float cosine = std::cos(transform.mRotation);
    const float sine = std::sin(transform.mRotation);
    const glm::vec2 centered = (uv - 0.5F) * glm::vec2(transform.mScaling.x, transform.mScaling.y);
    const glm::vec2 turned(cosine * centered.x + sine * centered.y, cosine * centered.y - sine * centered.x);
    return turned + 0.5F * glm::vec2(transform.mScaling.x, transform.mScaling.y) +
           glm::vec2(transform.mTranslation.x, transform.mTranslation.y);
}

class SceneReader {
public:
    SceneReader(const aiScene& scene, ModelFiles& files) : m_scene(scene), m_files(files), m_rig(scene) {}

    Result<Model::Data> read()
    {
        for (int node = 1; node < std::ssize(m_rig.nodes()); ++node) {
            const aiNode& source = *m_rig.nodes()[node];
            for (const unsigned mesh : std::span(source.mMeshes, source.mNumMeshes))
                SKERRY_CHECK(addMesh(*m_scene.mMeshes[mesh], node));
        }
        if (m_model.parts.empty() && !m_scene.HasAnimations())
            return Error{Text::tr("The file holds no triangles."), m_files.modelPath()};
        if (m_scene.HasAnimations())
            m_model.rig = m_rig.rig();
        return std::move(m_model);
    }

private:
    Status addMesh(const aiMesh& mesh, int node)
    {
        if (!(mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
            return {};
        Model::PartData& part = partFor(mesh.mMaterialIndex);
        aiUVTransform uvTransform;
        m_scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), uvTransform);
        const std::vector<VertexSkin> skins = readSkin(mesh, node, m_rig);
        const auto firstVertex = static_cast<uint32_t>(part.resting.vertices.size());

        bool isMirrored = false;
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            Vertex vertex{fromAssimp(mesh.mVertices[i]), mesh.HasNormals() ? fromAssimp(mesh.mNormals[i]) : up};
            if (mesh.HasTextureCoords(0)) {
                const glm::vec2 uv = transformUv(fromAssimp(mesh.mTextureCoords[0][i]), uvTransform);
                vertex.uv = {uv.x, 1 - uv.y};
            }
            if (mesh.HasVertexColors(0))
                vertex.color = packColor(fromAssimp(mesh.mColors[0][i]));
            if (m_scene.HasAnimations()) {
                part.skinned.addVertex(vertex);
                part.skinned.skin.push_back(skins[i]);
            }

            glm::mat4 matrix(0);
            for (int slot = 0; slot < 4 && skins[i].weights[slot] > 0; ++slot)
                matrix += m_rig.restingMatrix(static_cast<int>(skins[i].bones[slot])) * skins[i].weights[slot];
            isMirrored = glm::determinant(glm::mat3(matrix)) < 0;
            vertex.position = transformPoint(matrix, vertex.position);
            vertex.normal = directionOf(glm::transpose(glm::inverse(glm::mat3(matrix))) * vertex.normal);
            if (!glm::all(glm::lessThan(glm::abs(vertex.position), glm::vec3(1e7F))))
                return Error{Text::tr("The mesh '%1' has a vertex that is not a number, or over 10,000 km away.")
                                 .arg(fromAssimp(mesh.mName)),
                             m_files.modelPath()};
            part.resting.addVertex(vertex);
        }

        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (int corner = 0; corner < 3 && face.mNumIndices == 3; ++corner)
                part.resting.indices.push_back(firstVertex + face.mIndices[isMirrored ? 2 - corner : corner]);
        }
        if (m_scene.HasAnimations())
            part.skinned.indices = part.resting.indices;
        return {};
    }

    Model::PartData& partFor(unsigned materialIndex)
    {
        if (!m_partByMaterial.contains(materialIndex)) {
            m_partByMaterial.insert(materialIndex, m_model.parts.size());
            m_model.parts.push_back(readMaterial(*m_scene.mMaterials[materialIndex]));
        }
        return m_model.parts[m_partByMaterial.value(materialIndex)];
    }

    Model::PartData readMaterial(const aiMaterial& material)
    {
        Model::PartData part;
        if (aiString name; material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
            part.texture = textureIndex(name);

        // In glTF the colour multiplies the texture; in the older formats the texture replaces it.
        aiColor4D color(1);
        if (material.Get(AI_MATKEY_BASE_COLOR, color) != AI_SUCCESS && part.texture < 0)
            material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        part.color = fromAssimp(color);

        aiColor4D glow(0);
        if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0)
            material.Get(AI_MATKEY_COLOR_EMISSIVE, glow);
        part.glow = fromAssimp(glow);

        material.Get(AI_MATKEY_TWOSIDED, part.doubleSided);
        aiString alphaMode("OPAQUE");
        material.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
        part.cutOut = part.texture >= 0 && fromAssimp(alphaMode) != "OPAQUE";
        return part;
    }

    int textureIndex(const aiString& name)
    {
        const QString key = fromAssimp(name);
        if (m_textureByName.contains(key))
            return m_textureByName.value(key);
        QImage image = loadImage(name);
        if (image.isNull()) {
            m_files.reportMissing(key);
            return m_textureByName[key] = -1;
        }
        if (std::max(image.width(), image.height()) > largestTexture)
            image = image.scaled(largestTexture, largestTexture, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        image.convertTo(QImage::Format_RGBA8888);
        m_model.textures.push_back(
            {{image.width(), image.height()}, {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()}});
        return m_textureByName[key] = static_cast<int>(m_model.textures.size()) - 1;
    }

    QImage loadImage(const aiString& name)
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

    const aiScene& m_scene;
    ModelFiles& m_files;
    RigReader m_rig;
    Model::Data m_model;
    QHash<unsigned, size_t> m_partByMaterial;
    QHash<QString, int> m_textureByName;
};

} // namespace

Result<Model::Data> readScene(const aiScene& scene, ModelFiles& files)
{
    return SceneReader(scene, files).read();
}

} // namespace skerry
