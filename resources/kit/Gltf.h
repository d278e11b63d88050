#pragma once

#include "resources/kit/Model.h"

#include <QByteArray>
#include <QString>

namespace skerry::kit {

// The model as binary glTF 2.0. `name` is given to its mesh and node.
QByteArray encodeGlb(const Model& model, const QString& name);

} // namespace skerry::kit
