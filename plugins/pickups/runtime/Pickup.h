#pragma once

#include "runtime/scene/Level.h"
#include "runtime/scene/Model.h"
#include "runtime/simulation/Item.h"

namespace skerry {

/// By its place in kitItemNames().
enum class KitItem : uint8_t {};

/// The starter kit's items, each `kit/NAME.item.yaml`, and last "loot".
QStringList kitItemNames();

struct Pickup {
    KitItem item{};
    AssetPath asset;
    AssetPath loot;
    float amount = 0;
    float respawn = 0;
    AssetPath model;
    AssetPath sound;

    static PropertyTable<Pickup> table();
};

/// Where an item's model hovers at a moment of its turning and bobbing.
glm::mat4 hoverTransform(const Model& model, ItemType type, glm::vec3 ground, float seconds);

} // namespace skerry
