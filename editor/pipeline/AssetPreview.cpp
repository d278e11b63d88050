#include "editor/pipeline/AssetPreview.h"

#include "editor/pipeline/AssetListing.h"
#include "editor/pipeline/AssetLoading.h"
#include "editor/pipeline/Thumbnail.h"
#include "runtime/scene/CacheFile.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/Sound.h"

#include <QBuffer>
#include <QImage>
#include <QJsonDocument>

namespace skerry {

namespace {

constexpr int pictureSide = 144;

MeshHandle makeBall()
{
    constexpr uint32_t rings = 20;
    constexpr uint32_t perRing = 2 * rings + 1;
    auto mesh = std::make_shared<Mesh>();
    for (uint32_t i = 0; i < (rings + 1) * perRing; ++i) {
        const glm::vec2 uv = glm::vec2(glm::uvec2(i % perRing, i / perRing)) / float{rings};
        const glm::vec3 point = forwardOf(pi * uv.x, pi * (0.5F - uv.y));
        mesh->addVertex({point, point, uv * 2.0F});
        if (i > perRing && i % perRing > 0)
            mesh->indices.insert(mesh->indices.end(), {i, i - perRing, i - 1, i - 1, i - perRing, i - perRing - 1});
    }
    return mesh;
}

QImage waveformOf(const std::vector<int16_t>& samples)
{
    constexpr int pitch = 6;
    constexpr int bars = pictureSide / pitch;
    std::array<int, bars> peaks{};
    for (size_t i = 0; i < samples.size(); ++i) {
        int& peak = peaks.at(i * bars / samples.size());
        peak = std::max(peak, std::abs(samples[i]));
    }
    const int loudest = std::max(1, std::ranges::max(peaks));
    QImage image(pictureSide, pictureSide, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int x = pitch; x < pictureSide - pitch; ++x) {
        const int reach = x % pitch < 4 ? 2 + peaks.at(x / pitch - 1) * pictureSide / 3 / loudest : 0;
        for (int y = -reach; y < reach; ++y)
            image.setPixel(x, pictureSide / 2 + y, qRgb(0xd9, 0xa0, 0xff));
    }
    return image;
}

QImage pictureOf(const QString& kind, const ImportedAsset& imported, const QString& path)
{
    std::vector<Frame::Draw> draws;
    if (kind == Sound::kind)
        return waveformOf(fromBytes<Sound::Data>(imported.data).value().samples);
    if (kind == MaterialAsset::kind) {
        const MaterialAsset material(fromBytes<MaterialAsset::Data>(imported.data).value());
        draws.push_back({makeBall(), material.finish().material, {}});
    } else if (kind == Model::kind) {
        auto model = fromBytes<Model::Data>(imported.data).value();
        const TextureHandles textures = shareTextures(std::move(model.textures));
        for (Model::PartData& part : model.parts)
            draws.push_back({std::make_shared<Mesh>(std::move(part.resting)), part.finish.make(textures).material, {}});
    } else if (const QImage image(path); !image.isNull()) {
        return image.scaled(pictureSide, pictureSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return draws.empty() ? QImage() : thumbnailOf(draws, pictureSide);
}

} // namespace

Result<AssetPreview> previewOf(const AssetReference& asset, const AssetStore& store, const EditorRegistry& registry,
                               const Progress& progress)
{
    const Project& project = store.project();
    const QString cachePath = project.cachePath("preview/" + store.cacheName(asset));
    if (const auto cached = readCached<ImportedAsset>(cachePath); cached && store.isFresh(asset.path, *cached)) {
        if (auto preview = fromBytes<AssetPreview>(cached->data))
            return *std::move(preview);
    }

    const QString path = project.sourcePath(asset.path);
    SKERRY_TRY(kind, kindOfFile(path, registry, KindBy::Content));
    // Merely browsing does not fill the cache with imports that no level uses.
    std::optional<ImportedAsset> imported = store.readFresh({kind, asset.path});
    if (!imported) {
        SKERRY_TRY(read, importSource({kind, asset.path}, project, registry, progress));
        imported = std::move(read);
    }
    QBuffer png;
    const auto ownPicture = registry.importers[kind].picture;
    (ownPicture ? ownPicture(*imported, pictureSide) : pictureOf(kind, *imported, path)).save(&png, "png");
    AssetPreview preview{kind, png.data(), QJsonDocument(registry.importers[kind].describe(*imported)).toJson()};
    imported->data = toBytes(preview);
    // A cache that cannot be written only costs time.
    static_cast<void>(writeCacheFile(cachePath, toBytes(*imported)));
    return preview;
}

} // namespace skerry
