#pragma once

#include "runtime/draw/Hud.h"

#include <QImage>
#include <QRegion>

namespace skerry {

/// Keeps a picture of the HUD at the window's resolution, and repaints only what changes.
class HudPainter {
public:
    /// Returns the part of image() that is new.
    QRegion update(const Hud& hud, QSize size);

    /// Premultiplied RGBA. Only covered() holds anything.
    const QImage& image() const { return m_image; }
    const QRegion& covered() const { return m_covered; }

private:
    QRect pixelsOf(const HudItem& item) const;

    Hud m_hud;
    QImage m_image;
    QRegion m_covered;
};

} // namespace skerry
