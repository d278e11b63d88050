#include "plugins/rules/runtime/Slab.h"

#include "runtime/scene/Model.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

const Bounds unitBox{{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}};

std::vector<Triangle> trianglesOf(const Bounds& box)
{
    const auto corner = [&](int bits) {
        return glm::mix(box.min, box.max, glm::bvec3((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0));
    };
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
    std::vector<Triangle> triangles;
    for (const auto& [a, b, c, d] : faces) {
        triangles.push_back({corner(a), corner(b), corner(c)});
        triangles.push_back({corner(a), corner(c), corner(d)});
    }
    return triangles;
}

MeshHandle meshOfBoxes(std::initializer_list<std::pair<Bounds, glm::vec3>> boxes)
{
    auto mesh = std::make_shared<Mesh>();
    for (const auto& [box, color] : boxes) {
        for (const Triangle& triangle : trianglesOf(box))
            mesh->addTriangle(triangle, packColor({color, 1}));
    }
    return mesh;
}

/// Planks in a brass rim, on a dark base.
const MeshHandle& plainSlabMesh()
{
    constexpr glm::vec3 brass{0.85F, 0.52F, 0.1F};
    constexpr glm::vec3 wood{0.42F, 0.22F, 0.09F};
    static const MeshHandle mesh = meshOfBoxes({{{{-0.46F, 0, -0.46F}, {0.46F, 0.5F, 0.46F}}, {0.08F, 0.08F, 0.14F}},
                                                {{{-0.5F, 0.45F, -0.5F}, {0.5F, 0.96F, 0.5F}}, brass},
                                                {{{-0.44F, 0.9F, -0.44F}, {-0.155F, 1, 0.44F}}, wood},
                                                {{{-0.14F, 0.9F, -0.44F}, {0.14F, 1, 0.44F}}, wood * 1.2F},
                                                {{{0.155F, 0.9F, -0.44F}, {0.44F, 1, 0.44F}}, wood}});
    return mesh;
}

void drawOverBox(Frame& frame, const Model* model, const glm::mat4& box, glm::vec3 tint)
{
    if (!frame.sees(unitBox.transformed(box)))
        return;
    if (!model) {
        static const MaterialHandle material = std::make_shared<const Material>();
        frame.add(plainSlabMesh(), material, {box, {tint, 1}});
        return;
    }
    const Bounds& own = model->bounds();
    const glm::vec3 base(own.center().x, own.min.y, own.center().z);
    model->draw(frame, {glm::translate(glm::scale(box, 1.0F / glm::max(own.size(), 0.001F)), -base), {tint, 1}});
}

} // namespace

void SlabLook::draw(Frame& frame, const AssetStore& assets, const glm::mat4& box) const
{
    drawOverBox(frame, assets.find<Model>(model).get(), box, tint);
}

Slab::Slab(const glm::mat4& box, Blocks blocks, glm::vec3 motion)
    : SurfaceScenery(unitBox, hashOf(blocks.toInt()), box, true), m_blocks(blocks), m_motion(motion)
{}

std::shared_ptr<const Slab> Slab::shown(const glm::mat4& box, Blocks blocks, const SlabLook& look,
                                        const AssetStore& assets)
{
    auto slab = std::make_shared<Slab>(box, blocks);
    slab->m_draw = [box, model = assets.find<Model>(look.model), tint = look.tint](Frame& frame) {
        drawOverBox(frame, model.get(), box, tint);
    };
    return slab;
}

void Slab::draw(Frame& frame) const
{
    if (m_draw)
        m_draw(frame);
}

void Slab::collectLocalTriangles(const Bounds& /*localRegion*/, std::vector<Triangle>& triangles) const
{
    static const std::vector<Triangle> all = trianglesOf(unitBox);
    triangles.insert(triangles.end(), all.begin(), all.end());
}

glm::mat4 shifted(glm::mat4 transform, glm::vec3 offset)
{
    transform[3] += glm::vec4(offset, 0);
    return transform;
}

const MeshHandle& unitBoxMesh()
{
    static const MeshHandle mesh = meshOfBoxes({{unitBox, glm::vec3(1)}});
    return mesh;
}

} // namespace skerry
