#pragma once

#include <QString>

namespace skerry::kit {

// Writes every file of the kit into `folder`, creating it if need be. Throws std::runtime_error, naming the file.
void writeKit(const QString& folder);

} // namespace skerry::kit
