#pragma once

#include "editor/pipeline/SettingsFile.h"
#include "runtime/scene/Blocking.h"
#include "runtime/scene/ModelScenery.h"
#include "runtime/scene/TextureAsset.h"

// What designers write about assets: materials, and the import settings of models.

namespace skerry {

struct MaterialSettings {
    static constexpr auto suffix = "material.yaml";

    glm::vec3 color{1};
    AssetPath texture;
    glm::vec2 tiling{1};
    glm::vec3 glow{0};
    bool cutOut = false;
    bool doubleSided = false;
    bool outline = true;
    Footing surface = Footing::Plain;

    static PropertyTable<MaterialSettings> table();
};

struct ClipFile {
    AssetPath file;
    QString name;

    static PropertyTable<ClipFile> table();
};

struct TextureLink {
    QString name;
    AssetPath texture;

    static PropertyTable<TextureLink> table();
};

enum class UpAxis : uint8_t { Y, Z, X };
enum class Collider : uint8_t { Mesh, Convex, Box, None };

struct ImportSettings : Blocking {
    /// Added to the whole name of the model's file.
    static constexpr auto suffix = ".import.yaml";

    float scale = 1;
    UpAxis upAxis = UpAxis::Y;
    float turn = 0;
    Collider collider = Collider::Mesh;
    std::vector<SlotMaterial> materials;
    std::vector<ClipFile> clips;
    std::vector<TextureLink> textures;

    /// Applied after the units and axes that the file declares.
    glm::mat4 correction() const;

    static PropertyTable<ImportSettings> table();
};

/// Where the settings of an asset are kept, and what they hold.
struct SettingsPlace {
    QString path;
    const ComponentType* type = nullptr;

    Result<SettingsFile> load() const { return SettingsFile::load(path, *type); }
};

/// Nothing for a kind of asset that has no settings.
std::optional<SettingsPlace> settingsPlaceOf(const AssetReference& asset, const AssetStore& store);

} // namespace skerry
