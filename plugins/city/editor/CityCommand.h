#pragma once

#include "editor/pipeline/CliCommand.h"

namespace skerry::city {

CliCommand cityCommand();

} // namespace skerry::city
