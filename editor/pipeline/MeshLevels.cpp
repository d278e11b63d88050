#include "editor/pipeline/MeshLevels.h"

#include "editor/pipeline/MeshPiece.h"

namespace skerry {

namespace {

/// What each level may be off by, as a share of the model's size.
constexpr std::array levelErrors{0.004F, 0.011F, 0.022F, 0.042F, 0.08F, 0.16F};

/// From here on, the borders between colours and the seams of textures are given up.
constexpr float errorThatLosesSeams = 0.06F;

constexpr size_t fewestTrianglesWorthALevel = 60;
constexpr float leastSaving = 0.25F;

Bounds boundsOf(const Mesh& mesh, const MeshPiece::Indices& indices)
{
    Bounds bounds;
    for (const uint32_t index : indices)
        bounds.add(mesh.vertices[index].position);
    return bounds;
}

/// The pieces as they are now, with only the vertices that they use.
Mesh levelOf(const Mesh& whole, const std::vector<MeshPiece>& pieces, float error)
{
    constexpr uint32_t unused = std::numeric_limits<uint32_t>::max();
    Mesh level;
    level.error = error;
    MeshPiece::Indices places(whole.vertices.size(), unused);
    for (const MeshPiece& piece : pieces) {
        // Simplifying cuts corners, which thins limbs, so each piece is stretched back to its old size.
        const Bounds before = boundsOf(whole, piece.whole());
        const Bounds after = boundsOf(whole, piece.indices());
        const glm::vec3 stretch = glm::min((before.size() + 1e-6F) / (after.size() + 1e-6F), 1.5F);
        for (const uint32_t index : piece.indices()) {
            if (places[index] == unused) {
                places[index] = static_cast<uint32_t>(level.vertices.size());
                Vertex vertex = whole.vertices[index];
                // Even a rounding error would open cracks between pieces that touch.
                if (stretch != glm::vec3(1))
                    vertex.position = before.center() + (vertex.position - after.center()) * stretch;
                level.addVertex(vertex);
                if (!whole.skin.empty())
                    level.skin.push_back(whole.skin[index]);
            }
            level.indices.push_back(places[index]);
        }
    }
    return level;
}

void addLevels(Model::PartData& part, float modelSize)
{
    size_t corners = part.resting.indices.size();
    if (corners / 3 < fewestTrianglesWorthALevel)
        return;
    std::vector<MeshPiece> pieces = MeshPiece::piecesOf(part.resting);
    for (const float share : levelErrors) {
        size_t fewer = 0;
        for (MeshPiece& piece : pieces) {
            piece.coarsen(share * modelSize, share < errorThatLosesSeams);
            fewer += piece.indices().size();
        }
        if (fewer == 0 || static_cast<float>(fewer) > (1 - leastSaving) * static_cast<float>(corners))
            continue;
        corners = fewer;
        part.resting.coarser.push_back(levelOf(part.resting, pieces, share * modelSize));
        if (!part.skinned.indices.empty())
            part.skinned.coarser.push_back(levelOf(part.skinned, pieces, share * modelSize));
    }
}

} // namespace

void addLevelsOfDetail(Model::Data& model)
{
    Bounds bounds;
    for (const Model::PartData& part : model.parts)
        bounds.add(part.resting.bounds);
    const glm::vec3 size = bounds.size();
    for (Model::PartData& part : model.parts)
        addLevels(part, std::max({size.x, size.y, size.z}));
}

} // namespace skerry
