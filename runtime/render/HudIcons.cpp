#include "runtime/render/HudIcons.h"

#include <QHash>
#include <QTransform>

#include <cmath>
#include <numbers>

namespace skerry {

namespace {

// Path operations flatten curves to a tolerance meant for pixels, so icons are designed in a square of 100.

QPainterPath polygonPath(const QList<QPointF>& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath discPath(QPointF center, qreal radius)
{
    QPainterPath path;
    path.addEllipse(center, radius, radius);
    return path;
}

QPainterPath slabPath(const QRectF& area, qreal corner)
{
    QPainterPath path;
    path.addRoundedRect(area, corner, corner);
    return path;
}

QPainterPath heartIcon()
{
    QPainterPath path({50, 95});
    path.cubicTo({-35, 40}, {20, -20}, {50, 26});
    path.cubicTo({80, -20}, {135, 40}, {50, 95});
    return path;
}

QPainterPath shieldIcon()
{
    QPainterPath path({50, 2});
    path.quadTo({70, 17}, {92, 16});
    path.quadTo({96, 76}, {50, 99});
    path.quadTo({4, 76}, {8, 16});
    path.quadTo({30, 17}, {50, 2});
    return path;
}

QPainterPath bulletsIcon()
{
    QPainterPath path;
    for (const qreal left : {12, 56}) {
        path.moveTo(left, 96);
        path.lineTo(left, 40);
        path.quadTo({left, 14}, {left + 16, 2});
        path.quadTo({left + 32, 14}, {left + 32, 40});
        path.lineTo(left + 32, 96);
        path.closeSubpath();
    }
    return path - slabPath({0, 72, 100, 7}, 0);
}

QPainterPath starIcon()
{
    QList<QPointF> corners;
    for (int i = 0; i < 10; ++i) {
        const qreal angle = std::numbers::pi * i / 5;
        corners.append(QPointF(50, 54) + QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? 50 : 25));
    }
    return polygonPath(corners);
}

/// A thin crescent with a point, which faces up.
QPainterPath blowIcon()
{
    QPainterPath path({2, 66});
    path.quadTo({20, 46}, {41, 42});
    path.lineTo(50, 28);
    path.lineTo(59, 42);
    path.quadTo({80, 46}, {98, 66});
    path.quadTo({50, 42}, {2, 66});
    return path;
}

QHash<QString, QPainterPath> makeIcons()
{
    const QPainterPath keyShaft = polygonPath(
        {{41, 45}, {59, 45}, {59, 64}, {78, 64}, {78, 76}, {59, 76}, {59, 85}, {82, 85}, {82, 100}, {41, 100}});
    const QPainterPath skull = discPath({50, 44}, 42) + slabPath({27, 60, 46, 38}, 8);
    const QPainterPath shackle = slabPath({24, 2, 52, 80}, 26) - slabPath({36, 14, 28, 60}, 14);
    QHash<QString, QPainterPath> icons{
        {"blow", blowIcon()},
        {"bullets", bulletsIcon()},
        {"chevron", polygonPath({{50, 18}, {92, 80}, {8, 80}})},
        {"cursor", polygonPath({{0, 0}, {72, 62}, {42, 64}, {56, 94}, {42, 100}, {28, 70}, {4, 90}})},
        {"diamond", polygonPath({{50, 0}, {90, 50}, {50, 100}, {10, 50}})},
        {"dot", discPath({50, 50}, 50)},
        {"flag", slabPath({14, 0, 11, 100}, 5) + polygonPath({{20, 6}, {92, 6}, {74, 32}, {92, 58}, {20, 58}})},
        {"heart", heartIcon()},
        {"key", discPath({50, 27}, 26) + keyShaft - discPath({50, 27}, 10)},
        {"lock", shackle + slabPath({12, 42, 76, 56}, 10) - discPath({50, 68}, 10)},
        {"puzzle",
         slabPath({6, 26, 68, 68}, 6) + discPath({40, 17}, 15) + discPath({83, 60}, 15) - discPath({14, 60}, 14)},
        {"shield", shieldIcon()},
        {"skull",
         skull - discPath({32, 48}, 12) - discPath({68, 48}, 12) - polygonPath({{50, 60}, {57, 75}, {43, 75}})},
        {"star", starIcon()}};
    for (QPainterPath& icon : icons)
        icon = QTransform::fromScale(0.01, 0.01).map(icon);
    return icons;
}

} // namespace

QPainterPath hudIcon(const QString& name)
{
    static const QHash<QString, QPainterPath> icons = makeIcons();
    return icons.value(name);
}

} // namespace skerry
