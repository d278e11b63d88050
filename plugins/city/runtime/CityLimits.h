#pragma once

#include "plugins/city/runtime/City.h"
#include "runtime/core/Result.h"

namespace skerry::city {

/// Whether a city can be made of these settings; if not, why, and what to change.
Status checkSettings(const City& city);

} // namespace skerry::city
