#pragma once

#include "runtime/core/PropertyTable.h"

namespace skerry::city {

enum class LotUse : uint8_t { Any, Building, Plaza, Empty };
enum class RoomKind : uint8_t { Flat, Shop, Office, Store, Stairs };
enum class Grain : uint8_t { Quarter, Eighth };

QStringList roomKindNames();

inline constexpr int mostFloors = 40;

/// What a designer has decided about one lot. Whatever is left at its default follows the city.
struct LotChoice {
    glm::vec2 at{0};
    LotUse use = LotUse::Any;
    int seed = 0;
    int floors = 0;
    float floorHeight = 0;
    glm::vec2 roomSize{0};
    float windows = -1;
    float clutter = -1;
    bool locked = false;
    glm::vec2 size{0};

    static PropertyTable<LotChoice> table();
    bool operator==(const LotChoice&) const = default;
};

/// What is found in one kind of room when a game starts.
struct RoomStock {
    RoomKind kind = RoomKind::Flat;
    AssetPath loot{};
    float lootChance = 0.3F;
    AssetPath spawns{};
    float spawnChance = 0.1F;

    static PropertyTable<RoomStock> table();
    bool operator==(const RoomStock&) const = default;
};

struct City {
    int seed = 1;
    glm::vec2 size{256, 256};
    glm::vec2 lotArea{320, 780};
    float avenueWidth = 10;
    float alleyWidth = 3;
    float plazas = 0.08F;
    glm::vec2 floors{2, 12};
    float floorHeight = 3.5F;
    glm::vec2 roomSize{6, 12};
    float windows = 0.75F;
    float clutter = 0.7F;
    AssetPath palette{"kit/neon.palette.yaml"};
    Grain grain = Grain::Quarter;
    float shoulder = 16;
    bool newSeedEachGame = false;
    bool indestructible = false;
    std::vector<RoomStock> rooms{};
    std::vector<LotChoice> lots{};

    /// The generator measures in cells of a quarter of a metre.
    int voxelsPerCell() const { return grain == Grain::Quarter ? 1 : 2; }
    float voxelSize() const { return 0.25F / static_cast<float>(voxelsPerCell()); }

    static PropertyTable<City> table();
    bool operator==(const City&) const = default;
};

} // namespace skerry::city
