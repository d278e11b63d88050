#include "runtime/render/DrawList.h"

#include "runtime/draw/BakedLight.h"
#include "runtime/render/OverlapGrid.h"

#include <bit>

namespace skerry {

namespace {

/// Beyond this, translucent things of one kind share a draw call even where that is out of order.
constexpr size_t mostTranslucentCalls = 40;

/// See Frame::rehearse().
bool isRehearsal(const Frame::Draw& draw)
{
    return draw.instance.transform[3].w == 0;
}

/// The coarsest that is off by less than `tolerance` metres.
const Mesh* levelOf(const Mesh& mesh, const Frame::Draw& draw, float tolerance)
{
    const Mesh* chosen = &mesh;
    if (chosen->coarser.empty())
        return chosen;
    const glm::mat3 axes(draw.instance.transform);
    const float scale =
        std::sqrt(std::max({glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2])}));
    for (const Mesh& level : mesh.coarser) {
        if (level.error * scale < tolerance)
            chosen = &level;
    }
    return chosen;
}

/// How far the wind has bent what stands there, from -1 to 1 each way. Gusts roll across the level.
glm::vec3 windAt(glm::vec3 position, float seconds)
{
    const float gust = std::sin(seconds * 1.5F - position.x * 0.19F - position.z * 0.11F);
    const float flutter = std::sin(seconds * 2.9F + position.x * 1.3F - position.z * 1.7F);
    return {0.75F * gust + 0.25F * flutter, 0, 0.3F * gust - 0.3F * flutter};
}

/// Shaders of a material's own are dear and cover much, so they wait until what hides them is in the depth buffer.
float solidOrder(const Frame::Draw& draw, float distance)
{
    const Material& material = *draw.material;
    const float lateness = material.surfaceShader.isEmpty() ? 0.0F : 2.0F - static_cast<float>(material.hasOutline);
    return draw.isInHand ? 1 : 2 + lateness * 100 + std::floor(4 * std::log2(1 + std::min(distance, 1e4F)));
}

} // namespace

size_t qHash(const DrawKey& key, size_t seed)
{
    return qHashMulti(seed, key.level, key.material,
                      static_cast<int>(key.pass) + (key.isMirrored ? 16 : 0) + 32 * key.run);
}

DrawList::DrawList(const Frame& frame, const Preset& preset, int sceneHeight)
    : m_frame(frame), m_preset(preset),
      m_pixelAngle(2 * std::tan(frame.camera().fieldOfView / 2) / static_cast<float>(sceneHeight)),
      m_hasShadowMap(preset.isFine || !frame.bakedLight || !frame.bakedLight->replacesShadows())
{
    std::vector<Placed> solids;
    std::vector<Placed> translucent;
    solids.reserve(frame.draws().size());
    for (const Frame::Draw& draw : frame.draws()) {
        const Placed placed = place(draw);
        if (draw.material->layer == Layer::Solid)
            solids.push_back(placed);
        else if (draw.material->layer == Layer::Overlay)
            add(placed, {.pass = Pass::Output}, static_cast<float>(m_calls.size() + 1), 0);
        else if (placed.isInView)
            translucent.push_back(placed);
    }
    // From the front, which spares shading what is hidden.
    std::ranges::stable_sort(solids, {}, &Placed::distance);
    for (const Placed& solid : solids) {
        if (solid.isInView)
            addSolid(solid);
    }
    if (m_hasShadowMap)
        addShadows(solids);
    addTranslucent(std::move(translucent));
}

DrawList::Placed DrawList::place(const Frame::Draw& draw) const
{
    const Mesh& mesh = *draw.mesh;
    const glm::mat4& transform = draw.instance.transform;
    const Camera& camera = m_frame.camera();
    if (isRehearsal(draw) || mesh.bounds.isEmpty())
        return {&draw, &draw.mesh, &mesh, Bounds{camera.position, camera.position}.grown(1), 0, true};

    const glm::mat3 axes(transform);
    const glm::vec3 center = transformPoint(transform, mesh.bounds.center());
    const glm::vec3 half =
        glm::mat3(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])) * mesh.bounds.size() / 2.0F;
    const Bounds bounds{center - half, center + half};
    Placed placed{
        &draw, &draw.mesh, &mesh, bounds, camera.apparentDistance(bounds), draw.isInHand || m_frame.isInView(bounds)};
    // A skinned mesh's bounds leave much room for poses.
    if (!mesh.skin.empty())
        placed.distance = std::max(camera.apparentDistance({center, center}) - half.y / 3, 0.0F);
    placed.level = levelOf(mesh, draw, toleranceAt(placed.distance));
    return placed;
}

void DrawList::add(const Placed& placed, DrawKey key, float order, float place)
{
    const Frame::Draw& draw = *placed.draw;
    const Instance& instance = draw.instance;
    key.level = placed.level;
    key.material = draw.material.get();
    key.isMirrored = !draw.material->doubleSided && glm::determinant(glm::mat3(instance.transform)) < 0;
    size_t& number = m_callOf[key];
    if (number == 0) {
        m_calls.push_back({key, placed.mesh, &draw.material, order});
        number = m_calls.size();
        m_hasGlow = m_hasGlow || draw.material->glow != glm::vec3(0) || !key.level->details.empty();
    }
    Call& call = m_calls[number - 1];
    call.order = std::min(call.order, order);
    m_hasGlow = m_hasGlow || instance.glow > 0;

    glm::mat4 transform = instance.transform;
    if (instance.sway > 0)
        transform[1] += glm::vec4(windAt(transform[3], m_frame.seconds) * (instance.sway * transform[1].y), 0);
    const glm::mat4 rows = glm::transpose(transform);
    call.instances.push_back({{rows[0], rows[1], rows[2]},
                              instance.tint,
                              instance.flash,
                              placed.light,
                              static_cast<float>(instance.firstBone),
                              instance.glow,
                              draw.isHighlighted ? 1.0F : 0.0F,
                              place});
}

void DrawList::addSolid(Placed solid)
{
    const Frame::Draw& draw = *solid.draw;
    Shading shading{.hasShadowMap = m_hasShadowMap, .isLightOnly = m_frame.lighting.isLightOnly};
    const DrawLight light =
        m_frame.bakedLight && !isRehearsal(draw) ? m_frame.bakedLight->lightOf(draw, solid.bounds) : DrawLight();
    if (light.kind != DrawLight::Kind::None)
        solid.light = light.values;
    if (light.kind == DrawLight::Kind::Planar)
        shading.lightmap = Shading::Lightmap::Planar;
    if (light.kind == DrawLight::Kind::Charts) {
        shading.lightmap = Shading::Lightmap::Charts;
        solid.mesh = light.mesh ? light.mesh : solid.mesh;
        solid.level = levelOf(**solid.mesh, draw, toleranceAt(solid.distance));
        solid.level = solid.level->lightUvs.empty() ? solid.mesh->get() : solid.level;
    }
    add(solid, {.pass = Pass::Solid, .shading = shading}, solidOrder(draw, solid.distance), draw.isInHand ? 1 : 0);
    m_hasHighlight = m_hasHighlight || draw.isHighlighted;
}

/// They are sorted from the front.
void DrawList::addShadows(const std::vector<Placed>& solids)
{
    const auto foremost = std::ranges::find_if(solids, [](const Placed& solid) {
        return solid.isInView && solid.draw->material->castsShadow && !isRehearsal(*solid.draw);
    });
    const float nearest = foremost == solids.end() ? Camera::farPlane : foremost->distance;

    m_shadow = SunShadow(m_frame, m_preset, nearest);
    for (Placed solid : solids) {
        const Frame::Draw& draw = *solid.draw;
        const bool casts = draw.material->castsShadow && !draw.isInHand &&
                           (draw.mesh->skin.empty() || solid.distance < m_preset.characterShadowReach + nearest);
        const unsigned cascades = casts ? m_shadow.cascadesOver(solid.bounds) : 0;
        if (cascades == 0)
            continue;
        // A shadow shows no detail finer than a texel or two.
        const Mesh* coarse = levelOf(*draw.mesh, draw, 2.5F * m_shadow.cascades()[std::countr_zero(cascades)].texel);
        solid.level = coarse->error > solid.level->error ? coarse : solid.level;
        for (unsigned i = 0; cascades >> i != 0; ++i) {
            if ((cascades >> i & 1U) != 0)
                add(solid, {.pass = Pass::Shadow}, 1, static_cast<float>(i));
        }
    }
}

/// From back to front. Each joins the latest call of its kind, unless it would then lie under something farther.
void DrawList::addTranslucent(std::vector<Placed> things)
{
    const Camera& camera = m_frame.camera();
    for (Placed& thing : things)
        thing.distance = glm::dot(thing.bounds.center() - camera.position, camera.forward()) -
                         (thing.draw->isInHand ? Camera::farPlane : 0);
    std::ranges::stable_sort(things, std::greater(), &Placed::distance);

    struct Run {
        int number = -1;
        int order = 0;
    };
    QHash<std::pair<const Mesh*, const Material*>, Run> latest;
    OverlapGrid grid(camera.viewProjection(m_frame.size().x / m_frame.size().y));
    const size_t firstCall = m_calls.size();
    int order = 0;
    for (const Placed& thing : things) {
        const OverlapGrid::Cells cells = grid.cellsUnder(thing.bounds);
        Run& run = latest[{thing.level, thing.draw->material.get()}];
        if (run.number < 0 || (run.order < grid.highest(cells) && m_calls.size() - firstCall < mostTranslucentCalls))
            run = {run.number + 1, ++order};
        grid.raise(cells, run.order);
        add(thing, {.pass = Pass::Translucent, .run = run.number}, static_cast<float>(run.order),
            thing.draw->isInHand ? 1 : 0);
    }
}

} // namespace skerry
