#pragma once

#include <QRect>
#include <QString>

#include <memory>
#include <vector>

namespace skerry {

struct Texture;

/// 0xAARRGGBB, sRGB.
using HudColor = uint32_t;

namespace hud {
inline constexpr HudColor ink = 0xff1d1b2e;
inline constexpr HudColor paper = 0xfffff8e8;
inline constexpr HudColor panel = 0xc81d1b2e;
inline constexpr HudColor gold = 0xffffc93c;
inline constexpr HudColor red = 0xffef4b5a;
inline constexpr HudColor green = 0xff6fdc8c;
inline constexpr HudColor blue = 0xff5cb8ff;
inline constexpr HudColor violet = 0xffb45cff;
inline constexpr HudColor muted = 0xffa9a5c2;
inline constexpr HudColor faint = 0x46fff8e8;

/// The colour with its alpha multiplied by `opacity`.
constexpr HudColor faded(HudColor color, float opacity)
{
    return (color & 0xffffffU) | static_cast<HudColor>(static_cast<float>(color >> 24U) * opacity) << 24U;
}
} // namespace hud

enum class HudShape : uint8_t {
    Box,
    Rim,       ///< The edge of a box.
    Gloss,     ///< A box that is lighter at the top.
    Fade,      ///< From the colour, at the side that `align` names, to nothing.
    Label,     ///< One line, as tall as fits.
    Paragraph, ///< Wrapped lines, made smaller if they do not fit.
    Tag,       ///< A line on a dark panel that hugs it, after a key cap if there is a `badge`.
    Icon,      ///< One of the built-in pictograms, named by `text`.
    Image,     ///< Covers the area.
    Outline,
    Picture ///< The file that `text` names.
};

enum class HudAlign : uint8_t { Center, Left, Right };

struct HudItem {
    HudShape shape = HudShape::Box;
    QRectF area;
    HudColor color = hud::paper;
    QString text{};
    HudAlign align = HudAlign::Center;
    qreal corner = 14;     ///< A box's radius at most.
    qreal lineHeight = 24; ///< Of a paragraph.
    qreal turn = 0;        ///< Degrees clockwise, of an icon.
    QString badge{};
    std::shared_ptr<const Texture> image{};

    bool operator==(const HudItem&) const = default;
};

/// What is drawn flat over the game. The layout is always 720 units high, whatever the window's size.
struct Hud {
    static constexpr qreal height = 720;
    qreal width = 1280;
    std::vector<HudItem> items{};
    QByteArray font{}; ///< The content of a font file; empty for the default.

    HudItem& add(HudShape shape, const QRectF& area, HudColor color)
    {
        return items.emplace_back(HudItem{shape, area, color});
    }

    void addLabel(const QString& text, const QRectF& area, HudColor color = hud::paper,
                  HudAlign align = HudAlign::Center)
    {
        items.push_back({HudShape::Label, area, color, text, align});
    }

    /// A prompt, such as "Open" after the cap "E".
    void addTag(const QString& badge, const QString& text, const QRectF& area, HudAlign align = HudAlign::Center)
    {
        items.push_back({.shape = HudShape::Tag, .area = area, .text = text, .align = align, .badge = badge});
    }

    /// runtime/render/HudIcons.cpp has the names.
    HudItem& addIcon(const QString& name, const QRectF& area, HudColor color)
    {
        return items.emplace_back(HudItem{HudShape::Icon, area, color, name});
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
