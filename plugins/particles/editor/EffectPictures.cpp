#include "plugins/particles/editor/EffectPictures.h"

#include "editor/pipeline/Thumbnail.h"
#include "plugins/particles/runtime/ParticleShapes.h"

namespace skerry {

namespace {

/// Glimpses crowd toward the start, where most effects do most.
std::vector<Frame> glimpsesOf(const EffectLook& look)
{
    constexpr int count = 10;
    std::vector<Frame> frames;
    for (int i = 2; i < count; ++i) {
        const float share = static_cast<float>(i) / count;
        // From where thumbnails are seen, which flat particles must face.
        Frame& frame = frames.emplace_back(Camera::lookingAt(glm::vec3(0.55F, 0.45F, 1) * 200.0F, {}), glm::vec2(1));
        look.draw(shownBurst, share * share * look.seconds(), frame);
    }
    return frames;
}

float bulkOf(const Frame& frame)
{
    float bulk = 0;
    for (const Frame::Draw& draw : frame.draws())
        bulk += glm::length(draw.instance.transform[0]) * draw.instance.tint.a;
    return bulk;
}

} // namespace

Bounds extentOf(const EffectLook& look)
{
    Bounds extent{glm::vec3(-0.1F), glm::vec3(0.1F)};
    for (const Frame& frame : glimpsesOf(look)) {
        for (const Frame::Draw& draw : frame.draws())
            extent.add(draw.mesh->bounds.transformed(draw.instance.transform));
    }
    return extent;
}

QImage thumbnailOf(const EffectLook& look, int side)
{
    const std::vector<Frame> frames = glimpsesOf(look);
    auto all = std::make_shared<Mesh>();
    for (const Frame::Draw& draw : std::ranges::max_element(frames, {}, bulkOf)->draws()) {
        // Thumbnails have no translucency, and a halo would be a blot.
        if (draw.mesh == meshOf(ParticleShape::Halo))
            continue;
        const glm::mat4& transform = draw.instance.transform;
        for (const uint32_t index : draw.mesh->indices)
            all->indices.push_back(static_cast<uint32_t>(all->vertices.size()) + index);
        for (const Vertex& vertex : draw.mesh->vertices)
            all->addVertex({transformPoint(transform, vertex.position),
                            directionOf(glm::mat3(transform) * vertex.normal),
                            {},
                            packColor({glm::vec3(draw.instance.tint), 1})});
    }
    if (all->indices.empty())
        return {};
    return thumbnailOf(std::array{Frame::Draw{all, makePlainMaterial(Layer::Solid), {}}}, side);
}

} // namespace skerry
