#pragma once

#include "editor/pipeline/EditorRegistry.h"

namespace skerry {

/// Its subject is the link's place in its list, from 0.
inline constexpr auto brokenLinkCode = "broken_link";

/// Links that can never fire or that do nothing, and gates that nothing opens.
Problems checkLinks(const Level& level, const AssetStore& assets, const EditorRegistry& registry);

} // namespace skerry
