#include "runtime/render/HudPainter.h"

#include "runtime/render/HudShapes.h"

#include <QPainter>

#include <algorithm>

namespace skerry {

HudPainter::Sprite HudPainter::spriteOf(const HudItem& item, const std::vector<Sprite>& fresh) const
{
    HudItem look = item;
    look.area.moveTo(0, 0);
    for (const auto* sprites : {&m_sprites, &fresh}) {
        if (const auto same = std::ranges::find(*sprites, look, &Sprite::look); same != sprites->end())
            return *same;
    }
    const qreal scale = m_image.height() / Hud::height;
    const QRectF area = paintedArea(look, m_font) + QMarginsF(1, 1, 1, 1) * hudShapeMargin;
    const QRect largest(-m_image.width(), -m_image.height(), 3 * m_image.width(), 3 * m_image.height());
    const QRect pixels = QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect() & largest;
    QImage image(pixels.size(), m_image.format());
    if (!image.isNull()) {
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.translate(-pixels.topLeft());
        painter.scale(scale, scale);
        paintHudItem(painter, look, m_font);
    }
    return {look, image, pixels.topLeft()};
}

QRegion HudPainter::update(const Hud& hud, QSize size)
{
    if (m_image.size() != size || m_fontFile.constData() != hud.font.constData()) {
        *this = {};
        m_image = QImage(size, QImage::Format_RGBA8888_Premultiplied);
        m_fontFile = hud.font;
        m_font = hudFont(hud.font);
    }
    if (hud.items == m_items)
        return {};

    std::vector<Sprite> sprites;
    m_covered = {};
    for (const HudItem& item : hud.items) {
        Sprite& sprite = sprites.emplace_back(spriteOf(item, sprites));
        const QPoint corner = (item.area.topLeft() * (size.height() / Hud::height)).toPoint();
        sprite.pixels = {corner + sprite.offset, sprite.image.size()};
        m_covered += sprite.pixels & m_image.rect();
    }
    QRegion changed;
    const auto addMissing = [&](const std::vector<Sprite>& from, const std::vector<Sprite>& in) {
        for (const Sprite& sprite : from) {
            if (std::ranges::none_of(in, [&](const Sprite& other) {
                    return other.pixels == sprite.pixels && other.image.cacheKey() == sprite.image.cacheKey();
                }))
                changed += sprite.pixels;
        }
    };
    addMissing(sprites, m_sprites);
    addMissing(m_sprites, sprites);
    m_items = hud.items;
    m_sprites = std::move(sprites);
    changed &= m_covered;
    if (changed.isEmpty())
        return changed;

    QPainter painter(&m_image);
    painter.setClipRegion(changed);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(changed.boundingRect(), Qt::transparent);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    for (const Sprite& sprite : m_sprites) {
        if (changed.intersects(sprite.pixels))
            painter.drawImage(sprite.pixels.topLeft(), sprite.image);
    }
    return changed;
}

} // namespace skerry
