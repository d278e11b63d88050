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

/// Turns what points right to the upper right, where it has more room.
QPainterPath diagonal(const QPainterPath& path)
{
    return QTransform::fromTranslate(50, 50).rotate(-40).translate(-50, -50).map(path);
}

QPainterPath bowIcon()
{
    QPainterPath limb({36, -6});
    limb.quadTo({116, 50}, {36, 106});
    limb.quadTo({90, 50}, {36, -6});
    return limb + slabPath({36, -4, 4, 108}, 0) + slabPath({10, 47, 86, 6}, 0) +
           polygonPath({{90, 39}, {112, 50}, {90, 61}});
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

    QHash<QString, QPainterPath> icons{
        {"blow", blowIcon()},

        {"chevron", polygonPath({{50, 18}, {92, 80}, {8, 80}})},
        {"cursor", polygonPath({{0, 0}, {72, 62}, {42, 64}, {56, 94}, {42, 100}, {28, 70}, {4, 90}})},
        {"diamond", polygonPath({{50, 0}, {90, 50}, {50, 100}, {10, 50}})},
        {"dot", discPath({50, 50}, 50)},
        {"flag", slabPath({14, 0, 11, 100}, 5) + polygonPath({{20, 6}, {92, 6}, {74, 32}, {92, 58}, {20, 58}})},
        {"boot", polygonPath({{22, 4},
                              {60, 4},
                              {60, 52},
                              {90, 66},
                              {96, 94},
                              {52, 94},
                              {46, 86},
                              {42, 94},
                              {16, 94},
                              {16, 60},
                              {24, 44}})},
        {"bow", diagonal(bowIcon())},
        {"grenade", discPath({46, 64}, 34) + slabPath({35, 12, 22, 24}, 3) +
                        polygonPath({{40, 6}, {68, 6}, {94, 44}, {86, 49}, {63, 17}, {40, 17}})},
        {"helmet", slabPath({10, 6, 80, 130}, 40) - polygonPath({{24, 44},
                                                                 {76, 44},
                                                                 {76, 58},
                                                                 {58, 62},
                                                                 {58, 92},
                                                                 {100, 92},
                                                                 {100, 140},
                                                                 {0, 140},
                                                                 {0, 92},
                                                                 {42, 92},
                                                                 {42, 62},
                                                                 {24, 58}})},
        {"pistol",
         polygonPath(
             {{8, 20}, {98, 20}, {98, 42}, {62, 42}, {58, 58}, {42, 58}, {36, 88}, {6, 88}, {17, 46}, {4, 40}})},
        {"rifle", diagonal(polygonPath({{-14, 46},
                                        {14, 42},
                                        {20, 36},
                                        {86, 36},
                                        {86, 41},
                                        {116, 41},
                                        {116, 48},
                                        {86, 48},
                                        {86, 54},
                                        {62, 54},
                                        {68, 76},
                                        {54, 79},
                                        {48, 56},
                                        {36, 56},
                                        {32, 72},
                                        {20, 70},
                                        {22, 56},
                                        {-14, 68}}))},
        {"sword", diagonal(polygonPath({{20, 42}, {100, 42}, {116, 50}, {100, 58}, {20, 58}}) +
                           slabPath({14, 28, 10, 44}, 4) + slabPath({-6, 45, 24, 10}, 0) + discPath({-7, 50}, 8))},
        {"vest", polygonPath({{20, 6},
                              {36, 6},
                              {50, 28},
                              {64, 6},
                              {80, 6},
                              {80, 32},
                              {92, 46},
                              {88, 94},
                              {12, 94},
                              {8, 46},
                              {20, 32}})},
        {"heart", heartIcon()},
        {"key", discPath({50, 27}, 26) + keyShaft - discPath({50, 27}, 10)},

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
