#include "plugins/terrain/runtime/PlantStandIns.h"

namespace skerry {

namespace {

constexpr int outlineBands = 24;

struct OutlineRing {
    float height = 0;
    float radius = 0;
    glm::vec3 color{};
};

glm::vec3 surfaceColorOf(const Material& material, const Vertex& vertex)
{
    glm::vec3 root = glm::vec3(vertex.color) / 255.0F;
    if (const auto& texture = material.texture) {
        const glm::ivec2 texel =
            glm::min(glm::ivec2(glm::fract(vertex.uv * material.tiling) * glm::vec2(texture->size)), texture->size - 1);
        for (int channel = 0; channel < 3; ++channel)
            root[channel] *= static_cast<float>(static_cast<uint8_t>(
                                 texture->pixels[4 * (texel.y * texture->size.x + texel.x) + channel])) /
                             255;
    }
    return root * root * glm::vec3(material.color);
}

/// The model's width and colour at even heights, found where its edges cross them.
std::vector<OutlineRing> outlineOf(const Model& model, const std::vector<Frame::Draw>& parts)
{
    const float bottom = model.bounds().min.y;
    const float band = std::max(model.bounds().size().y, 1e-4F) / outlineBands;
    std::vector<OutlineRing> rings(outlineBands + 1);
    std::vector<float> weights(rings.size(), 1e-9F);
    for (const Frame::Draw& draw : parts) {
        const Mesh& mesh = *draw.mesh;
        for (size_t i = 0; i < mesh.indices.size(); ++i) {
            const Vertex& from = mesh.vertices[mesh.indices[i]];
            const Vertex& to = mesh.vertices[mesh.indices[i - i % 3 + (i + 1) % 3]];
            const glm::vec2 ends = (glm::vec2(from.position.y, to.position.y) - bottom) / band;
            const int last = std::min(outlineBands, static_cast<int>(std::lround(ends.y)));
            for (int ring = std::max(0, static_cast<int>(std::lround(ends.x))); ring <= last; ++ring) {
                const float share =
                    std::clamp((static_cast<float>(ring) - ends.x) / std::max(ends.y - ends.x, 1e-4F), 0.0F, 1.0F);
                const float radius = glm::length(flattened(glm::mix(from.position, to.position, share)));
                // The outer parts are the ones that show.
                const float weight = radius * radius + 1e-6F;
                rings[ring].radius += weight * radius;
                rings[ring].color +=
                    weight * glm::mix(surfaceColorOf(*draw.material, from), surfaceColorOf(*draw.material, to), share);
                weights[ring] += weight;
            }
        }
    }
    for (size_t i = 0; i < rings.size(); ++i)
        rings[i] = {bottom + band * static_cast<float>(i), 1.1F * rings[i].radius / weights[i],
                    rings[i].color / weights[i]};
    rings.back().radius = 0;
    return rings;
}

/// Drops the rings that are missed least.
void simplifyOutline(std::vector<OutlineRing>& rings, size_t count)
{
    const auto loss = [&](size_t i) {
        const auto offset = [&](size_t other) {
            return glm::vec3(rings[other].radius - rings[i].radius, rings[other].height - rings[i].height, 0);
        };
        return std::abs(glm::cross(offset(i - 1), offset(i + 1)).z);
    };
    while (rings.size() > count) {
        size_t least = 1;
        for (size_t i = 2; i + 1 < rings.size(); ++i)
            least = loss(i) < loss(least) ? i : least;
        rings.erase(rings.begin() + static_cast<ptrdiff_t>(least));
    }
}

/// Joins the rings through the given points of a unit circle. `bulge` bends the normals, so that a card looks round.
MeshHandle sweepOutline(const std::vector<OutlineRing>& rings, const std::vector<glm::vec3>& around, glm::vec3 bulge)
{
    auto mesh = std::make_shared<Mesh>();
    const auto count = static_cast<uint32_t>(around.size());
    for (size_t i = 0; i < rings.size(); ++i) {
        const OutlineRing& below = rings[std::max<size_t>(i, 1) - 1];
        const OutlineRing& above = rings[std::min(i + 1, rings.size() - 1)];
        for (uint32_t side = 0; side < count; ++side) {
            const auto here = static_cast<uint32_t>(mesh->vertices.size());
            const glm::vec3 normal =
                directionOf(around[side] * (above.height - below.height) + up * (below.radius - above.radius));
            mesh->addVertex({around[side] * rings[i].radius + up * rings[i].height,
                             normal + bulge,
                             {},
                             packColor({rings[i].color, 1})});
            if (i == 0 || side == 0)
                continue;
            mesh->indices.insert(mesh->indices.end(), {here - count - 1, here - count, here});
            if (rings[i].radius > 0)
                mesh->indices.insert(mesh->indices.end(), {here - count - 1, here, here - 1});
        }
    }
    return mesh;
}

} // namespace

PlantStandIns makeStandIns(const Model& model)
{
    const auto ifCheaper = [&](const MeshHandle& mesh) {
        return std::ssize(mesh->indices) / 3 * 2 <= model.triangleCount() ? mesh : nullptr;
    };
    constexpr int sides = 5;
    std::vector<glm::vec3> circle;
    for (int side = 0; side <= sides; ++side)
        circle.push_back(forwardOf(2 * pi * static_cast<float>(side % sides) / sides) * 1.1F);

    std::vector<Frame::Draw> parts;
    for (const Model::Part& part : model.parts()) {
        Material material = *part.finish.material;
        material.hasOutline = false;
        material.castsShadow = false;
        parts.push_back({part.resting, std::make_shared<const Material>(std::move(material)), {}});
    }

    std::vector<OutlineRing> rings = outlineOf(model, parts);
    simplifyOutline(rings, 5);
    const MeshHandle card = ifCheaper(sweepOutline(rings, {{-1, 0, 0}, {1, 0, 0}}, {0, 0.2F, 0.9F}));
    return {ifCheaper(sweepOutline(rings, circle, {})), card, parts};
}

} // namespace skerry
