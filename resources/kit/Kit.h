#pragma once

#include "resources/kit/Model.h"

#include <QString>

namespace skerry::kit {

struct KitModel {
    const char* name;
    Model (*make)();
};

std::vector<KitModel> kitModels();

// Writes every file of the kit into `folder`, creating it if need be. Throws std::runtime_error, naming the file.
void writeKit(const QString& folder);

} // namespace skerry::kit
