#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/physics/Footing.h"

namespace skerry {

inline constexpr int mostLayers = 8;
inline constexpr int mostPlantKinds = 16;

inline constexpr glm::vec2 anyHeights{-10000, 10000};

struct GroundLayer {
    QString name;
    glm::vec3 color{1};
    float mottle = 0.15F;
    Footing surface = Footing::Plain;
    bool automatic = false;
    glm::vec2 slope{0, 90};
    glm::vec2 heights = anyHeights;
    AssetPath texture{};
    float textureSize = 4;

    static PropertyTable<GroundLayer> table();
    bool operator==(const GroundLayer&) const = default;
};

/// From Soil::FirstLayer on, the layer that must be painted there.
enum class Soil : uint8_t { Any, Unpainted, FirstLayer };

struct PlantKind {
    QString name;
    AssetPath model{"kit/tree.glb"};
    float density = 2;
    bool solid = true;
    float trunk = 0;
    glm::vec2 scale{0.8F, 1.3F};
    float lean = 0;
    float reach = 700;
    bool outline = true;
    glm::vec2 turn{0, 360};
    glm::vec2 slope{0, 35};
    glm::vec2 heights = anyHeights;
    bool automatic = false;
    float cover = 1;
    Soil soil = Soil::Any;
    float sway = 0;

    static PropertyTable<PlantKind> table();
    bool operator==(const PlantKind&) const = default;
};

struct PathPoint {
    glm::vec3 at{};

    static PropertyTable<PathPoint> table();
    bool operator==(const PathPoint&) const = default;
};

struct GroundPath {
    float width = 3;
    float shoulder = 2;
    int layer = 4;
    std::vector<PathPoint> points{};

    static PropertyTable<GroundPath> table();
    bool operator==(const GroundPath&) const = default;
};

std::vector<GroundLayer> standardLayers();
std::vector<PlantKind> standardPlants();

struct Terrain {
    AssetPath heightmap;
    glm::vec2 samples{257, 257};
    glm::vec2 size{256, 256};
    float height = 40;
    float base = 0;
    std::vector<GroundLayer> layers = standardLayers();
    std::vector<PlantKind> plants = standardPlants();
    std::vector<GroundPath> paths;

    /// Without a heightmap the ground starts level, this far up its range, so that there is room to dig.
    static constexpr float blankShare = 0.25F;

    static PropertyTable<Terrain> table();
};

} // namespace skerry
