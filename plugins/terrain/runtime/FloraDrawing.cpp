#include "plugins/terrain/runtime/FloraDrawing.h"

namespace skerry {

namespace {

/// About how many triangles of whole models may be in view. The stand-ins behind them add as many again.
constexpr float wholeTriangleBudget = 7000;

/// Where each stage begins, as multiples of the distance at which whole models end.
constexpr float cardsFrom = 2;
constexpr float thinningFrom = 3.5F;

/// The plants of one kind on one tile.
struct Stand {
    const Species* species;
    const std::vector<Plant>* plants;
    Bounds bounds; ///< In the level.
    float distance;
};

const MaterialHandle& standInMaterial()
{
    static const MaterialHandle material = std::make_shared<const Material>();
    return material;
}

class FloraPainter {
public:
    FloraPainter(const Ground& ground, const glm::mat4& toWorld, Frame& frame)
        : m_ground(ground), m_toWorld(toWorld), m_frame(frame), m_camera(frame.camera()),
          m_size(glm::length(toWorld[0])), m_facing(m_camera.right(), m_camera.above(), -m_camera.forward())
    {}

    /// Looks all around the camera, so that turning changes no plant's detail.
    void gather(const Flora& flora, const Species& species, const Patches& patches)
    {
        const GroundScale& scale = m_ground.scale;
        const Bounds around =
            Bounds{m_camera.position, m_camera.position}.grown(species.kind.reach + species.largestRadius() * m_size);
        const Area samples = m_camera.parallelDistance > 0
                                 ? m_ground.heights.area()
                                 : scale.samplesAround(around.transformed(glm::inverse(m_toWorld)));
        float plants = 0;
        float land = 1e-9F;
        m_ground.heights.tilesUnder(samples).forEach([&](glm::ivec2 tile) {
            const glm::vec2 heights = patches.heightsOfTile(tile);
            const Bounds soil{scale.pointOf(tile * tileSide, heights.x),
                              scale.pointOf((tile + 1) * tileSide, heights.y)};
            const Bounds bounds = soil.grown(species.largestRadius()).transformed(m_toWorld);
            const float distance = m_camera.apparentDistance(bounds);
            if (distance > species.kind.reach || (m_camera.parallelDistance > 0 && !m_frame.sees(bounds)))
                return;
            const std::vector<Plant>& grown = flora.plantsIn(tile, species, m_ground);
            const float nearness = std::pow(1 - distance / species.kind.reach, 4.0F);
            plants += nearness * static_cast<float>(grown.size());
            land += nearness * soil.size().x * soil.size().z;
            if (!grown.empty() && m_frame.sees(bounds))
                m_stands.push_back({&species, &grown, bounds, distance});
        });
        if (species.standIns.card)
            m_load += plants / land * static_cast<float>(species.model->triangleCount()) * species.radius;
    }

    void draw()
    {
        // From the front, which spares shading what is hidden.
        std::ranges::sort(m_stands, {}, &Stand::distance);
        constexpr float viewShare = 0.75F; // A view takes in this much of a radius squared.
        const float detail = std::clamp(std::sqrt(wholeTriangleBudget / (viewShare * m_load + 1e-6F)), 5.0F, 45.0F);
        for (const Stand& stand : m_stands)
            drawStand(stand, detail * std::sqrt(stand.species->radius) * m_size);
    }

private:
    void drawStand(const Stand& stand, float wholeUntil)
    {
        const Species& species = *stand.species;
        const float fullUntil = species.standIns.card ? thinningFrom * wholeUntil : species.kind.reach / 2;
        const auto shareAt = [&](float distance) {
            const float thinned = fullUntil / std::max(distance, fullUntil);
            return thinned * thinned * std::min(1.0F, 4 * (1 - distance / species.kind.reach));
        };
        const float highestRank = shareAt(stand.distance);
        for (const Plant& plant : *stand.plants) {
            if (plant.rank > highestRank)
                break;
            const glm::vec3 foot = transformPoint(m_toWorld, plant.position);
            const float distance = m_camera.apparentDistance({foot, foot});
            const float margin = shareAt(distance) - plant.rank;
            if (margin <= 0 || !m_frame.sees(Bounds{foot, foot}.grown(species.radius * plant.scale * m_size)))
                continue;
            Plant shown = plant;
            // It grows out of the ground as the camera nears, and does not pop up.
            shown.scale *= std::min(1.0F, margin * 8 / std::max(1 - plant.rank, 0.01F) / std::max(plant.rank, 0.01F));
            drawPlant(species, shown, foot, distance / wholeUntil);
        }
    }

    void drawPlant(const Species& species, const Plant& plant, glm::vec3 foot, float remoteness)
    {
        const glm::vec4 tint(glm::vec3(0.85F + 0.3F * glm::fract(plant.rank * 64)), 1);
        if (remoteness > cardsFrom && species.standIns.card) {
            glm::mat4 transform(m_facing * (plant.scale * m_size));
            transform[3] = {foot, 1};
            m_frame.add(species.standIns.card, standInMaterial(), {transform, tint});
            return;
        }
        const Instance placed{.transform = m_toWorld * plant.transform(), .tint = tint, .sway = species.kind.sway};
        if (remoteness > 1 && species.standIns.turned) {
            m_frame.add(species.standIns.turned, standInMaterial(), placed);
        } else if (species.kind.outline) {
            species.model->draw(m_frame, placed);
        } else {
            for (const Frame::Draw& part : species.standIns.unoutlined)
                m_frame.add(part.mesh, part.material, placed);
        }
    }

    const Ground& m_ground;
    const glm::mat4& m_toWorld;
    Frame& m_frame;
    const Camera& m_camera;
    float m_size; ///< The scale of the terrain's entity.
    glm::mat3 m_facing;
    std::vector<Stand> m_stands;
    float m_load = 0; ///< Triangles on a square metre, weighted by the size of their plants.
};

} // namespace

void drawFlora(const Flora& flora, const Ground& ground, const Patches& patches, const glm::mat4& toWorld, Frame& frame)
{
    if (!std::isnormal(glm::determinant(toWorld)))
        return;
    FloraPainter painter(ground, toWorld, frame);
    for (const Species& species : flora.species())
        painter.gather(flora, species, patches);
    painter.draw();
}

} // namespace skerry
