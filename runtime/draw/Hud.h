#pragma once

#include <QRect>
#include <QString>

#include <vector>

namespace skerry {

/// 0xAARRGGBB, sRGB.
using HudColor = uint32_t;

namespace hud {
inline constexpr HudColor ink = 0xff1d1b2e;
inline constexpr HudColor paper = 0xfffff8e8;
inline constexpr HudColor panel = 0xc81d1b2e;
inline constexpr HudColor gold = 0xffffc93c;
inline constexpr HudColor red = 0xffef4b5a;
inline constexpr HudColor faint = 0x46fff8e8;
} // namespace hud

enum class HudShape : uint8_t { Box, Label, Heart, Key, Outline, Picture };

struct HudItem {
    HudShape shape = HudShape::Box;
    QRectF area;
    HudColor color = hud::paper;
    QString text{}; ///< A label's words, centred and as tall as fits; or a picture's file.

    bool operator==(const HudItem&) const = default;
};

/// What is drawn flat over the game. The layout is always 720 units high, whatever the window's size.
struct Hud {
    static constexpr qreal height = 720;
    qreal width = 1280;
    std::vector<HudItem> items{};

    void add(HudShape shape, const QRectF& area, HudColor color) { items.push_back({shape, area, color}); }
    void addLabel(const QString& text, const QRectF& area, HudColor color = hud::paper)
    {
        items.push_back({HudShape::Label, area, color, text});
    }

    /// A gauge, filled to `fraction`.
    void addBar(const QRectF& area, float fraction, HudColor color)
    {
        add(HudShape::Box, area, hud::panel);
        QRectF fill = area.adjusted(3, 3, -3, -3);
        fill.setWidth(fill.width() * fraction);
        if (fraction > 0)
            add(HudShape::Box, fill, color);
    }

    /// An area in the middle of the layout's width.
    QRectF centered(qreal top, qreal areaWidth, qreal areaHeight) const
    {
        const qreal fitted = std::min(areaWidth, width - 32);
        return {(width - fitted) / 2, top, fitted, areaHeight};
    }

    bool operator==(const Hud&) const = default;
};

} // namespace skerry
