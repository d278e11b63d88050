#include "plugins/city/editor/VoxImporter.h"

#include "plugins/city/editor/VoxScene.h"
#include "plugins/city/runtime/VoxelObject.h"
#include "runtime/core/Files.h"

#include <QImage>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace skerry::city {

namespace {

constexpr int64_t mostPlacedVoxels = 64'000'000;
constexpr int64_t mostPlacedChunks = 20'000;
constexpr float widestScene = 8192;

/// From the cells of a model to the scene with Y up.
glm::mat4 placeOfModel(const VoxScene& scene, const VoxScene::Instance& instance)
{
    const glm::mat4 yUp({1, 0, 0, 0}, {0, 0, -1, 0}, {0, 1, 0, 0}, {0, 0, 0, 1});
    return glm::translate(yUp * instance.transform, -glm::vec3(scene.models[instance.model].size / 2));
}

template <typename Visit>
void forEachVoxel(const VoxScene::Model& model, Visit visit)
{
    for (qsizetype at = 0; at < model.voxels.size(); at += sizeof(glm::u8vec4)) {
        glm::u8vec4 voxel;
        std::memcpy(&voxel, model.voxels.constData() + at, sizeof voxel);
        if (voxel.w != 0)
            visit(glm::vec3(voxel) + 0.5F, voxel.w);
    }
}

/// Around the voxels that show.
Result<Bounds> measure(const VoxScene& scene)
{
    std::vector<Bounds> filled(scene.models.size());
    for (size_t i = 0; i < filled.size(); ++i)
        forEachVoxel(scene.models[i],
                     [&](glm::vec3 middle, uint8_t) { filled[i].add(Bounds{middle, middle}.grown(0.5F)); });
    Bounds bounds;
    int64_t voxels = 0;
    int64_t chunks = 0;
    for (const VoxScene::Instance& instance : scene.instances) {
        bounds.add(filled[instance.model].transformed(placeOfModel(scene, instance)));
        const glm::ivec3 across = glm::ceil(filled[instance.model].size() / float{chunkSide});
        const int64_t count = scene.models[instance.model].voxels.size() / 4;
        voxels += count;
        chunks += std::min<int64_t>(count, across.x * across.y * across.z);
    }
    if (bounds.isEmpty())
        return Error{Text::tr("The scene shows no voxels.")};
    const bool isWide =
        glm::any(glm::greaterThan(glm::max(bounds.size(), glm::abs(bounds.min) / 100.0F), glm::vec3(widestScene)));
    if (voxels > mostPlacedVoxels || chunks > mostPlacedChunks || isWide)
        return Error{Text::tr("The scene is too large. The limits are %1 million voxels, %2 occupied blocks of 32, and "
                              "%3 voxels across.")
                         .arg(mostPlacedVoxels / 1'000'000)
                         .arg(mostPlacedChunks)
                         .arg(widestScene)};
    return bounds;
}

Result<VoxelModel::Data> flatten(const VoxScene& scene, const Progress& progress)
{
    SKERRY_TRY(bounds, measure(scene));
    const glm::vec3 origin = glm::floor(flattened(bounds.center())) + up * bounds.min.y;
    const VoxelGrid blank({bounds.min - origin, bounds.max - origin});
    GridDraft draft(blank);
    for (const VoxScene::Instance& instance : scene.instances) {
        SKERRY_CHECK(progress.check());
        const glm::mat4 place = placeOfModel(scene, instance);
        forEachVoxel(scene.models[instance.model], [&](glm::vec3 middle, uint8_t color) {
            draft.set(glm::floor(transformPoint(place, middle) - origin), solidOf(color));
        });
    }
    VoxelModel::Data data{.chunks = {}, .colors = {}, .models = static_cast<int>(scene.models.size())};
    for (const auto& [place, chunk] : draft.changes())
        data.chunks.push_back({place, *chunk});
    for (size_t number = 1; number < scene.colors.size(); ++number)
        data.colors.emplace_back(glm::convertSRGBToLinear(glm::vec3(scene.colors[number]) / 255.0F),
                                 scene.glows[number]);
    for (const VoxScene::Model& model : scene.models)
        data.voxels += model.voxels.size() / 4;
    return data;
}

Result<ImportedAsset> importVox(const ImportRequest& request)
{
    const auto input = inputOf(request.path);
    SKERRY_TRY(bytes, readFile(request.path, 512 * megabyte));
    const auto scene = readVox(bytes);
    const auto data = scene ? flatten(*scene, request.progress) : scene.error();
    SKERRY_CHECK(request.progress.check());
    if (!data)
        return Error{data.error().message, request.path};
    return ImportedAsset{{input}, toBytes(*data), {}};
}

QJsonObject describeVox(const ImportedAsset& imported)
{
    const auto data = fromBytes<VoxelModel::Data>(imported.data).value();
    return {{"models", data.models}, {"voxels", static_cast<qint64>(data.voxels)}};
}

QImage pictureOfVox(const ImportedAsset& imported, int side)
{
    const VoxelModel model(fromBytes<VoxelModel::Data>(imported.data).value());
    const Bounds bounds = boundsOf(model.grid().filled());
    const float span = glm::length(bounds.size());
    const Camera camera = Camera::lookingAt(bounds.center() + glm::vec3(0.6F, 0.55F, 0.8F) * span, bounds.center());
    QImage picture(side, side, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    Rect{{0, 0}, {side, side}}.forEach([&](glm::ivec2 pixel) {
        const glm::vec2 offset = (glm::vec2(pixel) / static_cast<float>(side) - 0.5F) * span;
        const auto hit = model.grid().raycast(camera.position + camera.right() * offset.x - camera.above() * offset.y,
                                              camera.forward(), 3 * span);
        if (const uint8_t number = hit ? materialOf(model.grid().at(hit->cell)) : 0) {
            const glm::u8vec4 color = packColor(
                {glm::vec3(model.colors()[number - 1]) * glm::dot(glm::vec3(hit->normal), {0.4F, 1, 0.65F}), 1});
            picture.setPixel(pixel.x, pixel.y, qRgb(color.r, color.g, color.b));
        }
    });
    return picture;
}

} // namespace

Importer voxImporter()
{
    const auto place = [](const AssetPath& path, const Asset&) {
        return entityWith<VoxelObject>({{"asset", path.text()}});
    };
    return {.label = Text::tr("Voxel scenes"),
            .suffixes = {"vox"},
            .import = importVox,
            .describe = describeVox,
            .place = place,
            .picture = pictureOfVox};
}

} // namespace skerry::city
