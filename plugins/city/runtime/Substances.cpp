#include "plugins/city/runtime/Substances.h"

#include "plugins/city/runtime/Stuff.h"
#include "runtime/scene/TextureAsset.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_precision.hpp>

namespace skerry::city {

namespace {

constexpr int largestLayer = 128;
constexpr size_t mostSubstances = 256;

/// A part of an image; plain white if there is none.
struct Swatch {
    std::shared_ptr<const Texture> image{};
    Rect texels{{0, 0}, {1, 1}};

    bool operator==(const Swatch&) const = default;
};

std::shared_ptr<const TextureAsset> textureOf(const VoxelMaterial& material, const AssetStore* assets)
{
    return assets ? assets->find<TextureAsset>(material.texture) : nullptr;
}

Swatch swatchOf(const VoxelMaterial& material, const AssetStore* assets)
{
    const auto asset = textureOf(material, assets);
    if (!asset)
        return {};
    const glm::ivec2 size = asset->texture()->size;
    const glm::ivec2 tiles = glm::min(glm::ivec2(glm::round(material.sheet)), size);
    const int index = (material.tile - 1) % (tiles.x * tiles.y);
    const glm::ivec2 place(index % tiles.x, index / tiles.x);
    return {asset->texture(), {place * size / tiles, (place + 1) * size / tiles}};
}

/// Scales it to a square, appends that, and returns its mean linear colour.
glm::vec3 appendLayer(const Swatch& swatch, int side, QByteArray& pixels)
{
    glm::vec3 total(0);
    Rect{{0, 0}, {side, side}}.forEach([&](glm::ivec2 texel) {
        const glm::ivec2 first = swatch.texels.min + texel * swatch.texels.size() / side;
        const Rect source{first, glm::max(first + 1, swatch.texels.min + (texel + 1) * swatch.texels.size() / side)};
        glm::vec3 sum(0);
        source.forEach([&](glm::ivec2 at) {
            glm::u8vec4 color(255);
            if (swatch.image)
                std::memcpy(&color, swatch.image->pixels.constData() + 4LL * (at.y * swatch.image->size.x + at.x),
                            sizeof color);
            sum += glm::vec3(color);
        });
        const glm::vec3 mean = sum / static_cast<float>(source.size().x * source.size().y);
        const glm::u8vec4 color(glm::round(mean), 255);
        pixels.append(reinterpret_cast<const char*>(&color), sizeof color);
        total += mean;
    });
    return glm::convertSRGBToLinear(total / static_cast<float>(255 * side * side));
}

} // namespace

Substances::Handle Substances::make(std::vector<Substance> list, const AssetStore* assets, const Handle& previous)
{
    list.insert(list.begin(), {"air", {.color = {0.1F, 0.075F, 0.07F}, .glow = 0.5F}});
    list.resize(std::min(list.size(), mostSubstances));
    ByteWriter key;
    for (const Substance& substance : list) {
        const VoxelMaterial& is = substance.material;
        const auto texture = textureOf(is, assets);
        key(substance.name, is.color, texture ? texture->hash : Hash::None, is.sheet, is.tile, is.textureSize, is.glow,
            is.clearFromIndoors, is.durability, is.indestructible, is.sound, is.surface);
    }
    if (previous && previous->m_key == hashBytes(key.bytes()))
        return previous;
    const auto made = std::make_shared<Substances>();
    made->m_list = std::move(list);
    made->m_key = hashBytes(key.bytes());
    made->gatherTextures(assets);
    return made;
}

void Substances::gatherTextures(const AssetStore* assets)
{
    std::vector<Swatch> swatches;
    int side = 1;
    for (Substance& substance : m_list) {
        const Swatch swatch = swatchOf(substance.material, assets);
        substance.layer = static_cast<uint8_t>(std::ranges::find(swatches, swatch) - swatches.begin());
        if (substance.layer == swatches.size())
            swatches.push_back(swatch);
        side = std::min(largestLayer, std::max({side, swatch.texels.size().x, swatch.texels.size().y}));
    }
    const auto layers = static_cast<int>(swatches.size());
    Texture strip{{side, side * layers}, {}};
    std::vector<glm::vec3> means;
    means.reserve(swatches.size());
    for (const Swatch& swatch : swatches)
        means.push_back(appendLayer(swatch, side, strip.pixels));
    for (Substance& substance : m_list)
        substance.meanColor = substance.material.color * means[substance.layer];

    Material material{
        .texture = std::make_shared<const Texture>(std::move(strip)), .textureLayers = layers, .isPixelated = true};
    m_material = std::make_shared<const Material>(material);
    material.castsShadow = false;
    m_indoorMaterial = std::make_shared<const Material>(std::move(material));
}

Substances::Handle Substances::ofPalette(const AssetPath& palette, const AssetStore& assets, const Handle& previous)
{
    constexpr int mostBases = 8; // Which also ends a ring of them.
    std::vector<PaletteEntry> entries;
    auto asset = assets.findTable<VoxelPalette>(palette);
    if (!asset && !palette.isEmpty())
        return nullptr;
    for (int depth = 0; asset && depth < mostBases; ++depth) {
        entries.insert(entries.begin(), asset->entries.begin(), asset->entries.end());
        asset = assets.findTable<VoxelPalette>(asset->base);
    }

    std::vector<Substance> list;
    for (const QString& name : stuffNames().mid(1))
        list.push_back({name, {.color = glm::vec3(0.5F), .indestructible = name == "bedrock", .sound = {}}});
    for (const PaletteEntry& entry : entries) {
        const auto material = assets.findTable<VoxelMaterial>(entry.material);
        Substance substance{entry.name.simplified(), material ? *material : VoxelMaterial()};
        substance.material.color *= entry.tint;
        const auto known = std::ranges::find(list, substance.name, &Substance::name);
        (known == list.end() ? list.emplace_back() : *known) = substance;
    }
    return make(std::move(list), &assets, previous);
}

QStringList Substances::names() const
{
    QStringList found;
    for (const Substance& substance : m_list)
        found.append(substance.name);
    return found;
}

} // namespace skerry::city
