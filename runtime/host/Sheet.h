#pragma once

#include "runtime/draw/Hud.h"

namespace skerry {

/// A HUD with room enough for any layout: for a narrow window it is larger than the frame's, and shrinks onto that.
struct Sheet : Hud {
    static constexpr qreal leastWidth = 1000;

    explicit Sheet(qreal hudWidth)
        : Hud{std::max(hudWidth, leastWidth)}, zoom(hudWidth / width), bottom(Hud::height / zoom)
    {}

    QRectF whole() const { return {0, 0, width, bottom}; }
    QRectF middle(qreal areaWidth, qreal areaHeight) const
    {
        return centered((bottom - areaHeight) / 2, areaWidth, areaHeight);
    }

    void addBox(const QRectF& area, HudColor color, qreal corner, HudShape shape = HudShape::Box)
    {
        add(shape, area, color).corner = corner;
    }

    void addParagraph(const QString& text, const QRectF& area, qreal lineHeight, HudColor color,
                      HudAlign align = HudAlign::Center)
    {
        items.push_back({.shape = HudShape::Paragraph,
                         .area = area,
                         .color = color,
                         .text = text,
                         .align = align,
                         .lineHeight = lineHeight});
    }

    void layOn(Hud& hud) const
    {
        for (HudItem item : items) {
            item.area = {item.area.topLeft() * zoom, item.area.size() * zoom};
            item.corner *= zoom;
            item.lineHeight *= zoom;
            hud.items.push_back(std::move(item));
        }
    }

    qreal zoom;   ///< The frame's units for one of these.
    qreal bottom; ///< Its height.
};

inline QRectF squareAround(QPointF center, qreal side)
{
    return {center.x() - side / 2, center.y() - side / 2, side, side};
}

} // namespace skerry
