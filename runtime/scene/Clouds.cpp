#include "runtime/scene/Clouds.h"

#include "runtime/core/Random.h"

namespace skerry {

namespace {

/// Clouds scatter light, so even their shade is pale. Each puff pales toward its top, which sets it off from the next.
constexpr auto cloudShader = R"(
#define SELF_LIT
vec3 surfaceColor(vec3 position, vec3 normal, vec2 uv)
{
    vec3 sight = normalize(position - frameEye);
    float upward = normal.y - dot(normal, sight) * sight.y;
    float facing = 0.3 * dot(normal, frameTowardSun) + 0.8 * upward + uv.x;
    float lit = 0.55 * clamp(facing * 1.1, 0.0, 1.0) + 0.45 * smoothstep(0.64, 0.68, facing);
    return frameHorizon * mix(vec3(0.6, 0.66, 0.92), vec3(0.8, 0.78, 0.84), lit) + frameSun * vec3(0.47, 0.39, 0.25) * lit;
}
)";

/// A ball cut off flat at `bottom`.
Mesh puffOf(Mesh ball, float bottom, bool hasUnderside)
{
    ball.bounds.min.y = bottom;
    const std::vector<uint32_t> all = std::exchange(ball.indices, {});
    for (size_t i = 0; i < all.size(); i += 3) {
        const auto corners = std::span(all).subspan(i, 3);
        const auto isAbove = [&](uint32_t corner) { return ball.vertices[corner].position.y > bottom + 0.01F; };
        if (hasUnderside || std::ranges::any_of(corners, isAbove))
            ball.indices.insert(ball.indices.end(), corners.begin(), corners.end());
    }
    for (Vertex& vertex : ball.vertices) {
        vertex.position.y = std::max(vertex.position.y, bottom);
        vertex.uv.x = hasUnderside ? 0.62F : 0; // Those that float have light all around.
    }
    for (Mesh& level : ball.coarser)
        level = puffOf(std::move(level), bottom, hasUnderside);
    return ball;
}

class CloudScenery : public Scenery {
public:
    CloudScenery(const Clouds& clouds, glm::vec3 center) : m_clouds(clouds), m_center(center)
    {
        m_material = std::make_shared<const Material>(Material{.color = {clouds.color, 1},
                                                               .hasOutline = false,
                                                               .surfaceShader = cloudShader,
                                                               .castsShadow = false,
                                                               .fog = 0.65F});
        Random random(static_cast<uint64_t>(clouds.seed));
        if (clouds.sea)
            heapSea(random);
        for (int i = 0; i < clouds.overhead; ++i)
            heapCumulus(random, 2 * pi * static_cast<float>(i) / static_cast<float>(clouds.overhead));
    }

    void draw(Frame& frame) const override
    {
        // They would hide the level from a plan or an elevation.
        if (frame.camera().parallelDistance > 0)
            return;
        static const auto dome = std::make_shared<const Mesh>(puffOf(*makeBall(), 0, false));
        static const auto lump = std::make_shared<const Mesh>(puffOf(*makeBall(), -0.25F, true));
        const float time = frame.seconds * m_clouds.wind;
        const glm::mat4 drift = uprightTransform(m_center, time * 0.002F);
        for (const Puff& puff : m_puffs) {
            const glm::vec3 place = transformPoint(drift, puff.place);
            if (!frame.isInView({place - puff.size * 1.1F, place + puff.size * 1.1F}))
                continue;
            glm::mat4 transform = uprightTransform(place, 0, puff.size.x);
            transform[1].y = puff.size.y * (1 + 0.07F * std::sin(time * 0.3F + puff.place.x));
            frame.add(puff.place.y > 0 ? lump : dome, m_material, {transform});
        }
        if (m_floor)
            frame.add(m_floor, m_material, {uprightTransform(m_center, 0, floorRadius), {0.6F, 0.65F, 0.88F, 1}});
    }

private:
    static constexpr float floorRadius = 5000;

    struct Puff {
        glm::vec3 place;
        glm::vec3 size;
    };

    /// Rings of puffs that grow with their distance, so that each ring has about as many.
    void heapSea(Random& random)
    {
        m_floor = makeRing(48, m_clouds.clearing > 0 ? (m_clouds.clearing * 1.12F + 10) / floorRadius : 0);
        const auto addRing = [&](float radius, float size) {
            const int count = std::max(1, static_cast<int>(2 * pi * radius / (size * 1.3F)));
            const float start = random.between(0, pi);
            for (int i = 0; i < count; ++i) {
                const float turn = (static_cast<float>(i) + random.between(-0.3F, 0.3F)) / static_cast<float>(count);
                const float width = size * random.between(0.7F, 1.25F);
                const float height =
                    width * random.between(0.55F, 1) * m_clouds.billow * std::min(1.0F, 0.35F + 12 / size);
                const float distance = radius + size * random.between(-0.4F, 0.4F);
                // Their rims dip below the entity, and so into any water that lies just under it.
                m_puffs.push_back({forwardOf(start + 2 * pi * turn) * distance - up * 1.5F, {width, height, width}});
            }
        };
        float radius = m_clouds.clearing;
        for (float share = m_clouds.clearing > 0 ? 0.03F : 0.1F; radius < 3 * m_clouds.clearing + 250;
             share = std::min(share * 1.5F, 0.1F)) {
            const float size = 4 + share * std::max(radius, 70.0F);
            radius += size * 0.7F;
            addRing(radius, size);
            radius += size * 0.7F;
        }
    }

    /// A row of puffs, tallest in the middle, that lies across the view from the entity.
    void heapCumulus(Random& random, float bearing)
    {
        bearing += random.between(-0.15F, 0.15F);
        const float distance = m_clouds.clearing + random.between(200, 600);
        const glm::vec3 middle = forwardOf(bearing) * distance + up * (distance * random.between(0.17F, 0.48F));
        const float size = distance * random.between(0.035F, 0.065F);
        for (int i = -2; i <= 2; ++i) {
            const auto step = static_cast<float>(i);
            const float width = size * (1 - 0.24F * std::abs(step)) * random.between(0.8F, 1.2F);
            const glm::vec3 aside = forwardOf(bearing + pi / 2) * (step * size * 0.85F);
            const glm::vec3 behind = forwardOf(bearing) * (size * random.between(-0.3F, 0.3F));
            m_puffs.push_back({middle + aside + behind + up * (width * 0.2F), {width, width * 0.85F, width}});
        }
    }

    Clouds m_clouds;
    glm::vec3 m_center;
    MaterialHandle m_material;
    MeshHandle m_floor;
    std::vector<Puff> m_puffs;
};

} // namespace

std::shared_ptr<const Scenery> makeCloudScenery(const SceneryRequest& request)
{
    return std::make_shared<const CloudScenery>(request.entity.get<Clouds>(), request.transform[3]);
}

} // namespace skerry
