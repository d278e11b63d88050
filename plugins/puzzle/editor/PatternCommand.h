#pragma once

#include "editor/pipeline/CliCommand.h"

namespace skerry::puzzle {

CliCommand patternCommand();

} // namespace skerry::puzzle
