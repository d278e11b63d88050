#pragma once

#include "runtime/scene/Level.h"

#include <QIcon>

class QApplication;

namespace skerry {

/// Gives the application its name, under which settings are kept, and the editor's dark look.
void setUpApplication(QApplication& application);

/// One of resources/icons. A name with no icon of its own gets the plain one.
QIcon icon(const QString& name);
bool hasIcon(const QString& name);

/// That of the entry's own label, such as "boss", if there is one; otherwise that of its component.
QString paletteIconName(const QString& label, const Entity& entity);

} // namespace skerry
