#pragma once

#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

using AssetUses = QMap<AssetReference, AssetUse>;

/// Every asset that playing a level needs: its own, the project's, the runtime's, and those that these name in turn.
/// What an asset names is known only once it is loaded, so `load` is handed each new round of them.
AssetUses gatherAssets(const Level& level, const RuntimeRegistry& registry, const AssetStore& store,
                       const std::function<void(const AssetUses&)>& load = {});

} // namespace skerry
