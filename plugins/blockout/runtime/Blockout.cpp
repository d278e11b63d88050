#include "plugins/blockout/runtime/Blockout.h"

#include "runtime/scene/SurfaceScenery.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

/// The level's own metre grid, so lines run on from one shape to the next, and shapes of any size share one draw.
/// Floors are grey, slopes ochre and walls blue. A round wall has no one direction, so its uv is measured instead.
constexpr auto gridShader = R"(
vec3 surfaceColor(vec3 position, vec3 normal, vec2 uv)
{
    bool isWall = abs(normal.y) < 0.3;
#ifdef ROUND
    float along = uv.x * (12.0 / 3.14159265);
#else
    float along = dot(position.xz, vec2(normal.z, -normal.x)) / max(length(normal.xz), 0.01);
#endif
    vec2 metres = isWall ? vec2(along, position.y) : position.xz;
    vec2 pixel = max(fwidth(metres), 0.0001);
    vec2 toLine = abs(fract(metres + 0.5) - 0.5);
    vec2 width = max(pixel * 0.5, 0.012);
    vec2 line = clamp((width - toLine) / pixel + 0.5, 0.0, 1.0) * (0.012 / width);
    vec2 square = clamp((abs(fract(metres * 0.5 + 0.25) - 0.5) - 0.25) * 4.0 / pixel, -1.0, 1.0);
    float checker = square.x * square.y * clamp(1.5 - max(pixel.x, pixel.y) * 2.0, 0.0, 1.0);
    vec3 base = isWall ? vec3(0.4, 0.47, 0.6) : abs(normal.y) < 0.995 ? vec3(0.66, 0.52, 0.34) : vec3(0.5, 0.51, 0.52);
    return base * (1.0 + 0.06 * checker) * (1.0 - 0.42 * max(line.x, line.y));
}
)";

Finish gridFinish(bool isRound)
{
    static const auto flat = std::make_shared<const Material>(Material{.surfaceShader = gridShader});
    static const auto round =
        std::make_shared<const Material>(Material{.surfaceShader = QByteArray("#define ROUND") + gridShader});
    return {isRound ? round : flat};
}

class BlockoutScenery : public SurfaceScenery, public FootingSource {
public:
    BlockoutScenery(const Blockout& blockout, const ShapeForm& form, Finish finish, const glm::mat4& transform)
        : SurfaceScenery({{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}}, hashOf(form.shape, form.divisions), transform,
                         blockout.blocks() != Blocks()),
          m_mesh(sharedShapeMesh(form)), m_finish(std::move(finish)), m_tint(blockout.tint, 1),
          m_blocks(blockout.blocks())
    {}

    void draw(Frame& frame) const override
    {
        if (frame.sees(bounds()))
            frame.add(m_mesh, m_finish.material, {transform(), m_tint});
    }

    Blocks blocks() const override { return m_blocks; }
    Footing footingAt(const Ray& /*ray*/) const override { return m_finish.footing; }

protected:
    void collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const override
    {
        const std::vector<Vertex>& vertices = m_mesh->vertices;
        for (size_t i = 0; i < vertices.size(); i += 3) {
            const Triangle triangle{vertices[i].position, vertices[i + 1].position, vertices[i + 2].position};
            Bounds around;
            for (const glm::vec3& corner : triangle)
                around.add(corner);
            if (around.overlaps(localRegion))
                triangles.push_back(triangle);
        }
    }

private:
    MeshHandle m_mesh;
    Finish m_finish;
    glm::vec4 m_tint;
    Blocks m_blocks;
};

} // namespace

std::shared_ptr<const Scenery> makeBlockoutScenery(const SceneryRequest& request)
{
    const auto blockout = request.entity.get<Blockout>();
    const glm::mat4 transform = glm::scale(request.transform, blockout.size);
    const glm::vec3 size(glm::length(transform[0]), glm::length(transform[1]), glm::length(transform[2]));

    constexpr float mostSteps = 256;
    ShapeForm form{blockout.shape};
    if (form.shape == Shape::Stairs)
        form.divisions = static_cast<int>(std::clamp(std::ceil(size.y / blockout.riser - 0.001F), 1.0F, mostSteps));
    else if (form.shape == Shape::Cylinder)
        form.divisions = blockout.sides;

    Finish finish = findFinish(blockout.material, request.assets).value_or(gridFinish(form.isRound()));
    // Rounded, so that turning a shape, which leaves noise in its size, does not give it a mesh of its own.
    if (finish.material->texture)
        form.textureSize = glm::round(size * 1000.0F) / 1000.0F;
    return std::make_shared<const BlockoutScenery>(blockout, form, std::move(finish), transform);
}

} // namespace skerry
