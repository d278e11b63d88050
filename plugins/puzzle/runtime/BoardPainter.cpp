#include "plugins/puzzle/runtime/BoardPainter.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtx/transform.hpp>

namespace skerry::puzzle {

namespace {

void addQuad(Mesh& mesh, const std::array<glm::vec3, 4>& corners, float shade = 1)
{
    const glm::u8vec4 color = packColor({glm::vec3(shade), 1});
    mesh.addTriangle({corners[0], corners[1], corners[2]}, color);
    mesh.addTriangle({corners[0], corners[2], corners[3]}, color);
}

std::array<glm::vec3, 4> squareAt(float half, float z)
{
    return {{{-half, -half, z}, {half, -half, z}, {half, half, z}, {-half, half, z}}};
}

/// A unit across, about the origin, and from 0 to 1 in Z. Its sides are shaded as if lit from the top left.
MeshHandle makeBlockMesh(float bevel)
{
    auto mesh = std::make_shared<Mesh>();
    const std::array rings{squareAt(0.5F, 0), squareAt(0.5F, bevel > 0 ? 0.6F : 1), squareAt(0.5F - bevel, 1)};
    constexpr std::array shades{0.3F, 0.45F, 1.0F, 0.9F};
    for (size_t ring = 0; ring < (bevel > 0 ? 2U : 1U); ++ring) {
        for (size_t i = 0; i < 4; ++i) {
            const size_t next = (i + 1) % 4;
            addQuad(
                *mesh,
                {rings.at(ring).at(i), rings.at(ring).at(next), rings.at(ring + 1).at(next), rings.at(ring + 1).at(i)},
                shades.at(i));
        }
    }
    addQuad(*mesh, rings[2], 0.8F);
    addQuad(*mesh, {rings[0][3], rings[0][2], rings[0][1], rings[0][0]}, 0.8F);
    return mesh;
}

MeshHandle makeSignMesh(int value)
{
    auto mesh = std::make_shared<Mesh>();
    constexpr int sides = 12;
    const float outer = value == 1 ? 0.3F : 0.36F;
    const float inner = value == 1 ? 0.18F : 0.27F;
    const auto around = [](int step, float radius) {
        const float angle = 2 * pi * static_cast<float>(step) / sides;
        return glm::vec3(std::cos(angle), std::sin(angle), 0) * radius;
    };
    for (int i = 0; i < sides && value % 2 == 1; ++i)
        addQuad(*mesh, {around(i, inner), around(i, outer), around(i + 1, outer), around(i + 1, inner)});
    for (const float slope : {1.0F, -1.0F}) {
        const glm::vec3 along = glm::vec3(1, slope, 0) * 0.21F;
        const glm::vec3 across = glm::vec3(-slope, 1, 0) * (value == 2 ? 0.045F : 0.035F);
        if (value >= 2)
            addQuad(*mesh, {-along - across, along - across, along + across, across - along});
    }
    return mesh;
}

MeshHandle makePictureSquare()
{
    auto mesh = std::make_shared<Mesh>(*makeSquare());
    for (Vertex& vertex : mesh->vertices)
        vertex.uv = {vertex.position.x, 1 - vertex.position.y};
    return mesh;
}

struct BoardStock {
    MeshHandle box = makeBlockMesh(0);
    MeshHandle block = makeBlockMesh(0.07F);
    MeshHandle square = makePictureSquare();
    std::array<MeshHandle, 3> signs{makeSignMesh(1), makeSignMesh(2), makeSignMesh(3)};
    MaterialHandle solid = std::make_shared<const Material>(Material{.hasOutline = false, .castsShadow = false});
    MaterialHandle frame = std::make_shared<const Material>();
    MaterialHandle veil = std::make_shared<const Material>(Material{.layer = Layer::Translucent});
};

const BoardStock& boardStock()
{
    static const BoardStock stock;
    return stock;
}

glm::mat4 boxAt(glm::vec3 base, glm::vec3 size)
{
    return glm::translate(base) * glm::scale(size);
}

} // namespace

glm::vec3 linearColor(uint32_t srgb)
{
    return glm::convertSRGBToLinear(glm::vec3(srgb >> 16U & 0xffU, srgb >> 8U & 0xffU, srgb & 0xffU) / 255.0F);
}

void BoardPainter::add(const MeshHandle& mesh, const glm::mat4& transform, const BlockLook& look)
{
    // In part it keeps its colour whatever the light, since the colours carry the puzzle.
    const glm::vec3 color = linearColor(look.color);
    m_draws.push_back(
        {mesh,
         boardStock().solid,
         {.transform = m_toWorld * transform, .tint = {color, 1}, .flash = {color, 0.45F}, .glow = look.glow}});
}

void BoardPainter::addSlab(const Area& area, float back, float front, uint32_t color)
{
    add(boardStock().box, boxAt({area.center(), back}, {area.size(), front - back}), {color});
    m_draws.back().material = boardStock().frame;
}

void BoardPainter::addFlat(const Area& area, float height, uint32_t color)
{
    add(boardStock().square, boxAt({area.low, height}, {area.size(), 1}), {color});
}

void BoardPainter::addSign(glm::vec3 center, int value, uint32_t color, float size)
{
    if (value > 0)
        add(boardStock().signs.at(value - 1), boxAt(center, glm::vec3(size)), {color});
}

void BoardPainter::addPicture(const Area& area, float height, const std::shared_ptr<const Texture>& picture)
{
    const glm::vec2 scale = area.size() / glm::vec2(picture->size);
    const glm::vec2 size = glm::vec2(picture->size) * std::min(scale.x, scale.y);
    const auto material =
        std::make_shared<const Material>(Material{.layer = Layer::Translucent,
                                                  .texture = picture,
                                                  .isPixelated = std::max(picture->size.x, picture->size.y) <= 64});
    m_draws.push_back(
        {boardStock().square, material, {m_toWorld * boxAt({area.center() - size / 2.0F, height}, {size, 1})}});
}

void BoardPainter::addTile(glm::vec3 center, const BlockLook& look)
{
    constexpr float depth = 0.08F;
    add(boardStock().block, boxAt(center, {0.9F, 0.9F, depth}), look);
    addSign(center + glm::vec3(0, 0, depth + 0.02F), look.value, colors::mark);
}

void BoardPainter::addPiece(const BlockCenters& blocks, const BlockLook& look, const glm::mat4& pose)
{
    constexpr float side = 0.84F;
    constexpr float faceDepth = 0.07F;
    const BoardStock& stock = boardStock();
    const uint32_t quarter = look.color >> 2U & 0x3f3f3fU;
    // Blue is too dark to shine by itself, so whatever glows is paler too.
    const uint32_t face = look.glow > 0 ? look.color - quarter + 0x3f3f3fU : look.color;

    // A thin face on a dark body: seen from the side, the gap between two pieces stays dark.
    const auto addPart = [&](glm::vec2 center, bool isJoint) {
        constexpr float body = blockDepth - faceDepth;
        add(stock.box, pose * boxAt({center, 0}, {side, side, body}), {quarter});
        add(isJoint ? stock.box : stock.block,
            pose * boxAt({center, body}, {side, side, isJoint ? faceDepth / 2 : faceDepth}),
            {isJoint ? face - (face >> 3U & 0x1f1f1fU) : face, 0, look.glow});
    };
    const glm::vec2 middle = (blocks[0] + blocks[1] + blocks[2] + blocks[3]) / 4.0F;
    if (std::ranges::all_of(blocks, [&](glm::vec2 block) { return glm::distance(block, middle) < 0.8F; }))
        addPart(middle, true);
    for (size_t i = 0; i < blocks.size(); ++i) {
        addPart(blocks.at(i), false);
        if (look.value > 0)
            add(stock.signs.at(look.value - 1), pose * boxAt({blocks.at(i), blockDepth + 0.02F}, glm::vec3(0.8F)),
                {colors::mark});
        for (size_t other = 0; other < i; ++other) {
            if (glm::distance(blocks.at(i), blocks.at(other)) < 1.1F)
                addPart((blocks.at(i) + blocks.at(other)) / 2.0F, true);
        }
    }
}

void BoardPainter::addVeil(glm::vec3 center, uint32_t color, float opacity, glm::vec3 size)
{
    m_draws.push_back(
        {boardStock().box, boardStock().veil, {m_toWorld * boxAt(center, size), {linearColor(color), opacity}}});
}

void BoardPainter::drawInto(Frame& frame) const
{
    for (const Frame::Draw& draw : m_draws)
        frame.add(draw.mesh, draw.material, draw.instance);
}

} // namespace skerry::puzzle
