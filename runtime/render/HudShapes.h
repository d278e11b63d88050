#pragma once

#include "runtime/draw/Hud.h"

#include <QFont>

class QPainter;

namespace skerry {

/// How far a shape's outline reaches beyond its area, in the layout's units.
inline constexpr qreal hudShapeMargin = 4;

/// The painter works in the layout's units.
void paintHudItem(QPainter& painter, const HudItem& item, const QFont& font);

/// The part of an item's area that it paints, which for words can be much less than all of it.
QRectF paintedArea(const HudItem& item, const QFont& font);

/// The font in a file's content, or the default if there is none in it.
QFont hudFont(const QByteArray& file);

} // namespace skerry
