#include "plugins/lighting/editor/LightCommands.h"

#include "editor/cli/Commands.h"
#include "plugins/lighting/editor/LightBaker.h"
#include "runtime/scene/CacheFile.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace skerry::light {

namespace {

/// How far off its surface a probed point may be given.
constexpr float surfaceTolerance = 0.3F;

struct Baked {
    std::shared_ptr<const LightBake> bake;
    int texelsTraced = 0;
};

/// Always whole, so that the result depends on the level alone.
Result<Baked> bakeIfStale(const PlayableLevel& level, const LightScene& scene, BakeQuality quality, bool isForced,
                          Progress& progress)
{
    const Project& project = level.assets->project();
    if (auto cached = isForced ? nullptr : LightBake::load(project, level.name);
        cached && cached->key == scene.key && cached->quality >= quality)
        return Baked{std::move(cached)};
    MeshTrees trees;
    SKERRY_TRY(baker, LightBaker::begin(scene, quality, nullptr, trees, progress));
    SKERRY_TRY(bake, baker->refine(quality, progress));
    SKERRY_CHECK(saveBake(*bake, project, level.name));
    return Baked{bake, baker->texelsTraced()};
}

Result<BakeQuality> qualityNamed(const QString& name)
{
    const qsizetype index = qualityNames().indexOf(name.isEmpty() ? "medium" : name);
    if (index < 0)
        return Error{Text::tr("There is no quality '%1'. %2").arg(name, suggestion(name, qualityNames()))};
    return static_cast<BakeQuality>(index + 1);
}

Result<Answer> runLightStep(const PlayableLevel& level, const BakeRequest& request, Progress& progress)
{
    SKERRY_TRY(quality, qualityNamed(request.quality));
    if (!request.isAskedFor && level.level.all<LightSettings>().empty())
        return Answer{};
    QElapsedTimer clock;
    clock.start();
    SKERRY_TRY(baked, bakeIfStale(level, LightScene(level.level, level.stage), quality, request.isForced, progress));
    const double seconds = static_cast<double>(clock.nsecsElapsed()) * 1e-9;
    const LightBake& bake = *baked.bake;
    QString text = Text::tr("Light: %1 texels and %2 probes, of which %3 texels were baked in %4 s.")
                       .arg(bake.texels)
                       .arg(bake.probes.size())
                       .arg(baked.texelsTraced)
                       .arg(seconds, 0, 'f', 2);
    if (bake.densityShare < 1)
        text += ' ' + Text::tr("The atlas holds only %1 of the texel density.").arg(bake.densityShare);
    return Answer{text,
                  {{"seconds", seconds},
                   {"texels", bake.texels},
                   {"texels_baked", baked.texelsTraced},
                   {"lightmaps", static_cast<int>(bake.lightmaps.size())},
                   {"probes", static_cast<int>(bake.probes.size())}}};
}

Result<Answer> probeLight(const CommandLine& line, const EditorRegistry& registry)
{
    const auto point = parsePoint(line.value("at"));
    const glm::vec3 normal = directionOf(parsePoint(line.value("normal")).value_or(glm::vec3(0)));
    if (!point || normal == glm::vec3(0))
        return line.wrongUsage(Text::tr("Give --at and --normal, each as three numbers with commas between them."));
    SKERRY_TRY(prepared, prepareAndWarn(line.positional().last(), line.value("level"), registry));
    const LightScene scene(prepared.playable.level, prepared.playable.stage);
    Progress progress;
    const auto cached = LightBake::load(prepared.playable.assets->project(), prepared.playable.name);
    const bool isFresh = cached && cached->key == scene.key;
    SKERRY_TRY(baked,
               isFresh ? Baked{cached} : bakeIfStale(prepared.playable, scene, BakeQuality::Medium, false, progress));
    const auto light = lightOnSurface(LevelLight(baked.bake, scene), scene, *point, normal);
    if (!light)
        return Error{Text::tr("No surface faces that way there, and no probe is near.")};
    return Answer{QString("%1, %2, %3").arg(light->r, 0, 'f', 4).arg(light->g, 0, 'f', 4).arg(light->b, 0, 'f', 4),
                  {{"light", QJsonArray{light->r, light->g, light->b}}}};
}

struct Sighting {
    float offset = surfaceTolerance; ///< From the point that was asked for.
    std::optional<glm::vec2> place{};
};

/// Keeps the place in the atlas if the line meets the front of this mesh nearer to its origin than any so far.
void sight(const Mesh& mesh, const glm::mat4& transform, const DrawLight& lit, const Ray& line, Sighting& nearest)
{
    const bool isMirrored = glm::determinant(transform) < 0;
    for (size_t slot = 0; slot < mesh.indices.size(); slot += 3) {
        Triangle corners;
        std::array<glm::vec2, 3> places{};
        for (size_t i = 0; i < 3; ++i) {
            const uint32_t index = mesh.indices[slot + i];
            const glm::vec3 local = mesh.vertices[index].position;
            corners[i] = transformPoint(transform, local) - line.origin;
            places[i] = lit.kind == DrawLight::Kind::Charts ? mesh.lightUvs[index] : glm::vec2(local.x, local.z);
        }
        // The volumes that the line spans with each edge are the weights of the opposite corners.
        glm::vec3 weights(glm::dot(line.direction, glm::cross(corners[1], corners[2])),
                          glm::dot(line.direction, glm::cross(corners[2], corners[0])),
                          glm::dot(line.direction, glm::cross(corners[0], corners[1])));
        const float sum = weights.x + weights.y + weights.z;
        if ((isMirrored ? -sum : sum) <= 0)
            continue;
        weights /= sum;
        const float offset = glm::length(glm::mat3(corners[0], corners[1], corners[2]) * weights);
        if (std::min({weights.x, weights.y, weights.z}) > -1e-4F && offset < nearest.offset)
            nearest = {offset, glm::mat3x2(places[0], places[1], places[2]) * weights * glm::vec2(lit.values) +
                                   glm::vec2(lit.values.z, lit.values.w)};
    }
}

} // namespace

void addLightCommands(EditorRegistry& registry)
{
    registry.bakeSteps.insert("light", {runLightStep, LightBake::cacheName});
    registry.probes.insert("light", {{{"at", Text::tr("For light: a point on a surface."), "X,Y,Z"},
                                      {"normal", Text::tr("For light: the way that the surface faces."), "X,Y,Z"}},
                                     probeLight});
}

std::optional<glm::vec3> lightOnSurface(const LevelLight& light, const LightScene& scene, glm::vec3 point,
                                        glm::vec3 normal)
{
    Sighting nearest;
    for (const Surface& surface : scene.surfaces) {
        const Bounds bounds = surface.draw.mesh->bounds.transformed(surface.draw.instance.transform);
        if (const DrawLight lit = light.lightOf(surface.draw, bounds);
            lit.mesh && bounds.distanceTo(point) < surfaceTolerance)
            sight(**lit.mesh, surface.draw.instance.transform, lit, {point, normal}, nearest);
    }
    for (const GroundSurface& ground : scene.grounds) {
        const auto mesh = std::make_shared<const Mesh>(ground.source->groundGrid().mesh);
        const Frame::Draw draw{mesh, std::make_shared<const Material>(), {ground.source->groundTransform()}};
        sight(*mesh, draw.instance.transform, light.lightOf(draw, {}), {point, normal}, nearest);
    }
    const auto found = nearest.place ? sampleLight(*light.atlas(), *nearest.place * glm::vec2(light.atlas()->size))
                                     : light.probes().lightAt(point);
    if (!found)
        return std::nullopt;
    return glm::vec3(*found) +
           scene.daylight.sun * (found->a * std::max(0.0F, glm::dot(normal, scene.daylight.towardSun)));
}

Status saveBake(const LightBake& bake, const Project& project, const QString& levelName)
{
    return writeCacheFile(project.cachePath(LightBake::cacheName(levelName)), toBytes(bake));
}

} // namespace skerry::light
