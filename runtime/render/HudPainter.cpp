#include "runtime/render/HudPainter.h"

#include <QIcon>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace skerry {

namespace {

constexpr qreal strokeWidth = 2;

/// Icons are drawn in a unit square.
QPainterPath heartIcon()
{
    QPainterPath path({0.5, 0.95});
    path.cubicTo({-0.35, 0.4}, {0.2, -0.2}, {0.5, 0.26});
    path.cubicTo({0.8, -0.2}, {1.35, 0.4}, {0.5, 0.95});
    return path;
}

QPainterPath keyIcon()
{
    QPainterPath bow;
    bow.addEllipse({0.5, 0.27}, 0.26, 0.26);
    QPainterPath shaft;
    shaft.addPolygon(QList<QPointF>{{0.41, 0.45},
                                    {0.59, 0.45},
                                    {0.59, 0.64},
                                    {0.78, 0.64},
                                    {0.78, 0.76},
                                    {0.59, 0.76},
                                    {0.59, 0.85},
                                    {0.82, 0.85},
                                    {0.82, 1},
                                    {0.41, 1}});
    QPainterPath hole;
    hole.addEllipse({0.5, 0.27}, 0.1, 0.1);
    // Path operations flatten curves to a tolerance meant for pixels, so they are done large.
    const QTransform large = QTransform::fromScale(200, 200);
    return large.inverted().map(large.map(bow).united(large.map(shaft)).subtracted(large.map(hole)));
}

QPainterPath labelOutline(const HudItem& item)
{
    QFont font("DejaVu Sans");
    font.setBold(true);
    font.setPixelSize(64);
    const QFontMetricsF metrics(font);
    const QSizeF natural(std::max(1.0, metrics.horizontalAdvance(item.text)), metrics.height());
    QPainterPath path;
    path.addText(-natural.width() / 2, metrics.ascent() - natural.height() / 2, font, item.text);
    const qreal scale = std::min(item.area.height() / natural.height(), item.area.width() / natural.width());
    return QTransform::fromTranslate(item.area.center().x(), item.area.center().y()).scale(scale, scale).map(path);
}

void paint(QPainter& painter, const HudItem& item)
{
    const QColor color = QColor::fromRgba(item.color);
    if (item.shape == HudShape::Picture) {
        static QHash<QString, QIcon> pictures;
        if (!pictures.contains(item.text))
            pictures.insert(item.text, QIcon(item.text));
        const QRect pixels = painter.transform().mapRect(item.area).toRect();
        const QPixmap picture = pictures[item.text].pixmap(pixels.size(), 1);
        painter.drawPixmap(painter.transform().inverted().mapRect(QRectF(pixels)), picture, picture.rect());
        return;
    }
    QPainterPath path;
    if (item.shape == HudShape::Outline) {
        path.addRect(item.area);
        painter.strokePath(path, QPen(QColor::fromRgb(item.color), 1));
    } else if (item.shape == HudShape::Box) {
        const qreal radius = std::min(14.0, item.area.height() / 2);
        path.addRoundedRect(item.area, radius, radius);
    } else {
        static const QPainterPath heart = heartIcon();
        static const QPainterPath key = keyIcon();
        const auto fitted =
            QTransform::fromTranslate(item.area.x(), item.area.y()).scale(item.area.width(), item.area.height());
        path = item.shape == HudShape::Label ? labelOutline(item)
                                             : fitted.map(item.shape == HudShape::Heart ? heart : key);
        if (item.color != hud::ink)
            painter.strokePath(
                path, QPen(QColor::fromRgba(hud::ink), 2 * strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.fillPath(path, color);
}

} // namespace

QRect HudPainter::pixelsOf(const HudItem& item) const
{
    const qreal scale = m_image.height() / Hud::height;
    const QRectF area = item.area + QMarginsF(1, 1, 1, 1) * (strokeWidth + 2);
    return QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect() & m_image.rect();
}

QRegion HudPainter::update(const Hud& hud, QSize size)
{
    if (m_image.size() != size) {
        m_image = QImage(size, QImage::Format_RGBA8888_Premultiplied);
        m_hud = {};
    }
    QRegion changed;
    m_covered = {};
    const auto addMissing = [&](const Hud& from, const Hud& in) {
        for (const HudItem& item : from.items) {
            if (std::ranges::find(in.items, item) == in.items.end())
                changed += pixelsOf(item);
        }
    };
    addMissing(hud, m_hud);
    addMissing(m_hud, hud);
    for (const HudItem& item : hud.items)
        m_covered += pixelsOf(item);
    m_hud = hud;
    changed &= m_covered;
    if (changed.isEmpty())
        return changed;

    QPainter painter(&m_image);
    painter.setClipRegion(changed);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(m_image.rect(), Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.height() / Hud::height, size.height() / Hud::height);
    for (const HudItem& item : hud.items) {
        if (changed.intersects(pixelsOf(item)))
            paint(painter, item);
    }
    return changed;
}

} // namespace skerry
