#include "editor/importer/SceneReader.h"

#include "editor/importer/MaterialReader.h"
#include "editor/importer/RigReader.h"

namespace skerry {

namespace {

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

class SceneReader {
public:
    SceneReader(const aiScene& scene, const ModelImportJob& job, ModelFiles& files)
        : m_scene(scene), m_files(files), m_rig(scene, job.correction), m_materials(scene, files),
          m_keepsRig(job.keepsRig || scene.HasAnimations())
    {}

    Result<Model::Data> read()
    {
        for (int node = 1; node < std::ssize(m_rig.nodes()); ++node) {
            const aiNode& source = *m_rig.nodes()[node];
            for (const unsigned mesh : std::span(source.mMeshes, source.mNumMeshes))
                SKERRY_CHECK(addMesh(*m_scene.mMeshes[mesh], node));
        }
        if (m_model.parts.empty() && !m_scene.HasAnimations())
            return Error{Text::tr("The file holds no triangles."), m_files.modelPath()};
        if (m_keepsRig)
            m_model.rig = m_rig.rig();
        for (const aiNode* node : m_rig.nodes())
            m_model.nodeNames.push_back(node ? fromAssimp(node->mName) : QString());
        m_model.textures = m_materials.takeTextures();
        return std::move(m_model);
    }

private:
    Status addMesh(const aiMesh& mesh, int node)
    {
        if (!(mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE))
            return {};
        Model::PartData& part = partFor(mesh.mMaterialIndex);
        const UvMapping mapping(*m_scene.mMaterials[mesh.mMaterialIndex]);
        const std::vector<VertexSkin> skins = readSkin(mesh, node, m_rig);
        const auto firstVertex = static_cast<uint32_t>(part.resting.vertices.size());

        // Assimp gives glTF colours that have no alpha an alpha of 0.
        const std::span colors(mesh.mColors[0], mesh.HasVertexColors(0) ? mesh.mNumVertices : 0);
        const bool hasAlpha = std::ranges::any_of(colors, [](const aiColor4D& color) { return color.a > 0; });
        const glm::vec4 leastColor(0, 0, 0, hasAlpha ? 0 : 1);

        bool isMirrored = false;
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            Vertex vertex{fromAssimp(mesh.mVertices[i]), mesh.HasNormals() ? fromAssimp(mesh.mNormals[i]) : up};
            vertex.uv = mapping.uvOf(mesh, i);
            if (mesh.HasVertexColors(0))
                vertex.color = packColor(glm::max(fromAssimp(mesh.mColors[0][i]), leastColor));
            if (m_keepsRig) {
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
        if (m_keepsRig)
            part.skinned.indices = part.resting.indices;
        return {};
    }

    Model::PartData& partFor(unsigned materialIndex)
    {
        if (!m_partByMaterial.contains(materialIndex)) {
            m_partByMaterial.insert(materialIndex, m_model.parts.size());
            const aiMaterial& material = *m_scene.mMaterials[materialIndex];
            m_model.parts.push_back({m_materials.slotNameOf(material), m_materials.read(material), {}, {}});
        }
        return m_model.parts[m_partByMaterial.value(materialIndex)];
    }

    const aiScene& m_scene;
    ModelFiles& m_files;
    RigReader m_rig;
    MaterialReader m_materials;
    bool m_keepsRig;
    Model::Data m_model;
    QHash<unsigned, size_t> m_partByMaterial;
};

} // namespace

Result<Model::Data> readScene(const aiScene& scene, const ModelImportJob& job, ModelFiles& files)
{
    return SceneReader(scene, job, files).read();
}

} // namespace skerry
