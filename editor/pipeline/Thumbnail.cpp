#include "editor/pipeline/Thumbnail.h"

#include <QImage>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

float wrapped(float coordinate, Wrap wrap)
{
    if (!std::isfinite(coordinate))
        return 0;
    if (wrap == Wrap::Clamp)
        return std::clamp(coordinate, 0.0F, 1.0F);
    return wrap == Wrap::Repeat ? glm::fract(coordinate) : 1 - std::abs(glm::mod(coordinate, 2.0F) - 1);
}

glm::vec4 texelAt(const Texture& texture, glm::vec2 uv)
{
    const glm::vec2 inside(wrapped(uv.x, texture.wrap[0]), wrapped(uv.y, texture.wrap[1]));
    const glm::ivec2 texel = glm::min(glm::ivec2(inside * glm::vec2(texture.size)), texture.size - 1);
    glm::u8vec4 bytes{};
    std::memcpy(&bytes[0], texture.pixels.constData() + 4 * (qsizetype{texel.y} * texture.size.x + texel.x), 4);
    return glm::convertSRGBToLinear(glm::vec4(bytes) / 255.0F);
}

class Rasteriser {
public:
    Rasteriser(std::span<const Frame::Draw> draws, int side)
        : m_side(side), m_image(side, side, QImage::Format_ARGB32_Premultiplied),
          m_depths(side * side, std::numeric_limits<float>::lowest())
    {
        m_image.fill(Qt::transparent);
        Bounds seen;
        for (const Frame::Draw& draw : draws) {
            for (const Vertex& vertex : draw.mesh->vertices)
                seen.add(m_view * vertex.position);
        }
        m_center = seen.center();
        m_scale = 0.94F * static_cast<float>(side) / std::max({seen.size().x, seen.size().y, 1e-6F});
        for (const Frame::Draw& draw : draws) {
            const Mesh& mesh = *draw.mesh;
            const auto corner = [&](size_t index) { return mesh.vertices[mesh.indices[index]]; };
            for (size_t i = 0; i + 2 < mesh.indices.size(); i += 3)
                fill({corner(i), corner(i + 1), corner(i + 2)}, *draw.material);
        }
    }

    const QImage& image() const { return m_image; }

private:
    using Corners = std::array<Vertex, 3>;

    glm::vec3 project(const Vertex& vertex) const
    {
        return (m_view * vertex.position - m_center) * glm::vec3(m_scale, -m_scale, 1) +
               static_cast<float>(m_side) * glm::vec3(0.5F, 0.5F, 0);
    }

    void fill(const Corners& corners, const Material& material)
    {
        const glm::mat3 points(project(corners[0]), project(corners[1]), project(corners[2]));
        const glm::mat2 edges(glm::vec2(points[1] - points[0]), glm::vec2(points[2] - points[0]));
        if (std::abs(glm::determinant(edges)) < 1e-9F)
            return;
        const glm::mat2 toEdges = glm::inverse(edges);
        const glm::ivec2 low = glm::max(glm::ivec2(glm::min(points[0], glm::min(points[1], points[2]))), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(glm::max(points[0], glm::max(points[1], points[2]))), m_side - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec2 along = toEdges * (glm::vec2(x, y) + 0.5F - glm::vec2(points[0]));
                const glm::vec3 weights(1 - along.x - along.y, along);
                const float depth = (points * weights).z;
                if (std::min({weights.x, weights.y, weights.z}) < -1e-4F || depth <= m_depths[y * m_side + x])
                    continue;
                if (const auto color = shade(corners, weights, material)) {
                    m_depths[y * m_side + x] = depth;
                    m_image.setPixel(x, y, *color);
                }
            }
        }
    }

    std::optional<QRgb> shade(const Corners& corners, glm::vec3 weights, const Material& material) const
    {
        glm::vec3 normal(0);
        glm::vec2 uv(0);
        glm::vec4 color(0);
        for (int i = 0; i < 3; ++i) {
            normal += corners[i].normal * weights[i];
            uv += corners[i].uv * weights[i];
            color += glm::vec4(corners[i].color) / 255.0F * weights[i];
        }
        color *= glm::vec4(glm::vec3(color), 1) * material.color;
        if (material.texture)
            color *= texelAt(*material.texture, uv * material.tiling);
        if (material.cutOut && color.a < 0.5F)
            return std::nullopt;
        normal = directionOf(m_view * normal);
        const float facing = glm::dot(normal.z < 0 ? -normal : normal, glm::vec3(-0.38F, 0.66F, 0.65F));
        const glm::vec3 lit = glm::vec3(color) * (0.3F + 0.75F * std::max(0.0F, facing)) + material.glow;
        const glm::ivec3 bytes = glm::convertLinearToSRGB(glm::clamp(lit, 0.0F, 1.0F)) * 255.4F;
        return qRgb(bytes.r, bytes.g, bytes.b);
    }

    int m_side;
    QImage m_image;
    std::vector<float> m_depths;
    glm::mat3 m_view{glm::lookAt(glm::vec3(0.55F, 0.45F, 1), glm::vec3(0), up)};
    glm::vec3 m_center{};
    float m_scale = 1;
};

} // namespace

QImage thumbnailOf(std::span<const Frame::Draw> draws, int side)
{
    return Rasteriser(draws, 2 * side).image().scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace skerry
