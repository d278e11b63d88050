#pragma once

#include "runtime/draw/Hud.h"

#include <QFont>
#include <QImage>
#include <QRegion>

namespace skerry {

/// Keeps a picture of the HUD at the window's resolution, and repaints only what changes. Each item is painted once;
/// while it lasts it is only copied, wherever it moves.
class HudPainter {
public:
    /// Returns the part of image() that is new.
    QRegion update(const Hud& hud, QSize size);

    /// Premultiplied RGBA. Only covered() holds anything.
    const QImage& image() const { return m_image; }
    const QRegion& covered() const { return m_covered; }

private:
    struct Sprite {
        HudItem look; ///< The item, moved to the origin.
        QImage image;
        QPoint offset; ///< Of the image from the item's corner.
        QRect pixels{};
    };

    Sprite spriteOf(const HudItem& item, const std::vector<Sprite>& fresh) const;

    std::vector<HudItem> m_items;
    std::vector<Sprite> m_sprites; ///< One for each item.
    QByteArray m_fontFile;
    QFont m_font;
    QImage m_image;
    QRegion m_covered;
};

} // namespace skerry
