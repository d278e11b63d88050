#include "runtime/render/HudShapes.h"

#include "runtime/draw/Material.h"
#include "runtime/render/HudIcons.h"

#include <QFontDatabase>
#include <QHash>
#include <QIcon>
#include <QPainter>
#include <QRawFont>

namespace skerry {

namespace {

constexpr qreal inkWidth = 2;

/// Words are laid out at this size and then scaled, so that they look alike in any window.
constexpr int typePixels = 64;

QRectF aligned(QSizeF size, const QRectF& area, HudAlign align)
{
    constexpr std::array shares{0.5, 0.0, 1.0};
    return {area.topLeft() + QPointF((area.width() - size.width()) * shares[static_cast<size_t>(align)],
                                     (area.height() - size.height()) / 2),
            size};
}

QSizeF naturalSize(const QString& text, const QFont& font)
{
    const QFontMetricsF metrics(font);
    return {std::max(1.0, metrics.horizontalAdvance(text)), metrics.height()};
}

QRectF labelArea(const HudItem& item, const QFont& font)
{
    return aligned(naturalSize(item.text, font).scaled(item.area.size(), Qt::KeepAspectRatio), item.area, item.align);
}

/// Light shapes get a dark outline, which keeps them legible over any scene.
void fillInked(QPainter& painter, const QPainterPath& path, HudColor color, qreal width)
{
    if (qGray(color) > 48) {
        QColor ink = QColor::fromRgba(hud::ink);
        ink.setAlpha(qAlpha(color) * qAlpha(color) / 255);
        painter.strokePath(path, QPen(ink, 2 * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.fillPath(path, QColor::fromRgba(color));
}

void paintLabel(QPainter& painter, const HudItem& item, const QFont& font)
{
    const QRectF area = labelArea(item, font);
    const QFontMetricsF metrics(font);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, metrics.ascent(), font, item.text);
    const qreal scale = area.height() / metrics.height();
    fillInked(painter, QTransform::fromTranslate(area.x(), area.y()).scale(scale, scale).map(path), item.color,
              std::min(area.height() / 13, hudShapeMargin - 0.5));
}

void paintParagraph(QPainter& painter, const HudItem& item, const QFont& font)
{
    constexpr std::array sides{Qt::AlignHCenter, Qt::AlignLeft, Qt::AlignRight};
    const int flags = static_cast<int>(sides[static_cast<size_t>(item.align)]) | Qt::TextWordWrap;
    const QFontMetricsF metrics(font);
    qreal scale = item.lineHeight / metrics.height();
    const auto page = [&] { return QRectF({}, item.area.size() / scale); };
    const auto overflows = [&] {
        const QSizeF size = metrics.boundingRect(page(), flags, item.text).size();
        return size.height() > page().height() || size.width() > page().width();
    };
    for (int tries = 0; tries < 10 && overflows(); ++tries)
        scale *= 0.88;
    painter.translate(item.area.topLeft());
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(item.color));
    painter.drawText(page(), flags, item.text);
}

void paintBox(QPainter& painter, const HudItem& item)
{
    const qreal radius = std::min({item.corner, item.area.height() / 2, item.area.width() / 2});
    const QColor color = QColor::fromRgba(item.color);
    QPainterPath path;
    path.addRoundedRect(item.area, radius, radius);
    if (item.shape == HudShape::Rim) {
        painter.strokePath(path, QPen(color, inkWidth));
    } else if (item.shape == HudShape::Gloss) {
        QLinearGradient gloss(item.area.topLeft(), item.area.bottomLeft());
        gloss.setStops({{0, color.lighter(135)}, {0.35, color}, {0.65, color}, {1, color.darker(128)}});
        painter.fillPath(path, gloss);
    } else {
        painter.fillPath(path, color);
    }
}

void paintFade(QPainter& painter, const HudItem& item)
{
    const QColor full = QColor::fromRgba(item.color);
    const QColor none = QColor::fromRgba(hud::faded(item.color, 0));
    QLinearGradient fade(item.area.topLeft(), item.area.topRight());
    fade.setStops({{0, item.align == HudAlign::Left ? full : none},
                   {0.35, item.align == HudAlign::Right ? none : full},
                   {0.65, item.align == HudAlign::Left ? QColor::fromRgba(hud::faded(item.color, 0.6F)) : full},
                   {1, item.align == HudAlign::Right ? full : none}});
    painter.fillRect(item.area, fade);
}

/// A tag's panel, its cap and its words. The cap is empty without a badge.
std::array<QRectF, 3> tagAreas(const HudItem& item, const QFont& font)
{
    // Measured for a height of 1.
    const auto lengthOf = [&](const QString& text, qreal height) {
        const QSizeF size = naturalSize(text, font);
        return size.width() / size.height() * height;
    };
    const qreal cap = item.badge.isEmpty() ? 0 : std::max(0.72, lengthOf(item.badge, 0.54) + 0.34);
    const qreal words = lengthOf(item.text, 0.58);
    const QRectF panel =
        aligned(QSizeF(cap + words + 0.76, 1).scaled(item.area.size(), Qt::KeepAspectRatio), item.area, item.align);
    const QTransform place = QTransform::fromTranslate(panel.x(), panel.y()).scale(panel.height(), panel.height());
    return {panel, place.mapRect(QRectF(0.14, 0.14, cap, 0.72)), place.mapRect(QRectF(cap + 0.38, 0.21, words, 0.58))};
}

void paintTag(QPainter& painter, const HudItem& item, const QFont& font)
{
    const auto [panel, cap, words] = tagAreas(item, font);
    paintBox(painter, {.area = panel, .color = hud::panel, .corner = panel.height() * 0.3});
    if (!cap.isEmpty()) {
        paintBox(painter, {.shape = HudShape::Gloss, .area = cap, .corner = cap.height() * 0.24});
        const qreal inset = cap.height() / 8;
        paintLabel(painter, {HudShape::Label, cap.adjusted(0, inset, 0, -inset), hud::ink, item.badge}, font);
    }
    paintLabel(painter, {HudShape::Label, words, item.color, item.text}, font);
}

QTransform iconTransform(const HudItem& item)
{
    return QTransform::fromTranslate(item.area.center().x(), item.area.center().y())
        .rotate(item.turn)
        .scale(item.area.width(), item.area.height())
        .translate(-0.5, -0.5);
}

void paintImage(QPainter& painter, const HudItem& item)
{
    if (!item.image)
        return;
    const QImage image(reinterpret_cast<const uchar*>(item.image->pixels.constData()), item.image->size.x,
                       item.image->size.y, QImage::Format_RGBA8888);
    const QRect part =
        aligned(item.area.size().scaled(image.size(), Qt::KeepAspectRatio), image.rect(), HudAlign::Center).toRect();
    // Scaled first, since a painter skips pixels when it shrinks a picture.
    const QSize pixels = painter.transform().mapRect(item.area).size().toSize();
    painter.setOpacity(qAlpha(item.color) / 255.0);
    painter.drawImage(item.area, image.copy(part).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void paintPicture(QPainter& painter, const HudItem& item)
{
    const QRect pixels = painter.transform().mapRect(item.area).toRect();
    const QPixmap picture = QIcon(item.text).pixmap(pixels.size(), 1);
    painter.drawPixmap(painter.transform().inverted().mapRect(QRectF(pixels)), picture, picture.rect());
}

} // namespace

void paintHudItem(QPainter& painter, const HudItem& item, const QFont& font)
{
    painter.save();
    switch (item.shape) {
    case HudShape::Box:
    case HudShape::Rim:
    case HudShape::Gloss:
        paintBox(painter, item);
        break;
    case HudShape::Fade:
        paintFade(painter, item);
        break;
    case HudShape::Label:
        paintLabel(painter, item, font);
        break;
    case HudShape::Paragraph:
        paintParagraph(painter, item, font);
        break;
    case HudShape::Tag:
        paintTag(painter, item, font);
        break;
    case HudShape::Icon:
        fillInked(painter, iconTransform(item).map(hudIcon(item.text)), item.color,
                  std::min(inkWidth, item.area.height() / 10));
        break;
    case HudShape::Image:
        paintImage(painter, item);
        break;
    case HudShape::Outline:
        painter.setPen(QPen(QColor::fromRgb(item.color), 1));
        painter.setBrush(QColor::fromRgba(item.color));
        painter.drawRect(item.area);
        break;
    case HudShape::Picture:
        paintPicture(painter, item);
        break;
    }
    painter.restore();
}

QRectF paintedArea(const HudItem& item, const QFont& font)
{
    if (item.shape == HudShape::Label)
        return labelArea(item, font);
    if (item.shape == HudShape::Tag)
        return tagAreas(item, font).front();
    if (item.shape == HudShape::Icon)
        return iconTransform(item).map(hudIcon(item.text)).boundingRect();
    return item.area;
}

QFont hudFont(const QByteArray& file)
{
    static QHash<QByteArray, QStringList> families{{{}, {}}};
    if (!families.contains(file))
        families.insert(file, QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(file)));
    QFont font(families[file] + QStringList{"DejaVu Sans"});
    // The system may have other faces of the same family.
    const QRawFont face(file, typePixels);
    font.setWeight(face.isValid() ? static_cast<QFont::Weight>(face.weight()) : QFont::Bold);
    font.setStyle(face.isValid() ? face.style() : QFont::StyleNormal);
    font.setPixelSize(typePixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace skerry
