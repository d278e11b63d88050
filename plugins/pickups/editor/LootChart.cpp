#include "plugins/pickups/editor/LootChart.h"

#include "editor/pipeline/AssetListing.h"

#include <QPainter>

namespace skerry {

namespace {

constexpr int barPitch = 22;

} // namespace

void LootChart::setTable(const LootTable& table)
{
    m_table = table;
    setFixedHeight(barPitch * static_cast<int>(table.entries.size()));
    update();
}

void LootChart::paintEvent(QPaintEvent* /*event*/)
{
    float sum = 0;
    for (const LootEntry& entry : m_table.entries)
        sum += entry.weight;
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Active, QPalette::Text));
    QRectF row(0, 2, width(), barPitch - 2);
    for (const LootEntry& entry : m_table.entries) {
        const double chance = sum > 0 ? entry.weight / sum : 0;
        painter.fillRect(row, palette().base());
        painter.fillRect(row.adjusted(0, 0, (chance - 1) * row.width(), 0),
                         QColor(255, 201, 60, entry.item.isEmpty() ? 30 : 90));
        const QRectF words = row.adjusted(6, 0, -6, 0);
        painter.drawText(words, Qt::AlignVCenter, entry.item.isEmpty() ? Text::tr("Nothing") : assetName(entry.item));
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, Text::tr("%L1%").arg(100 * chance, 0, 'f', 1));
        row.translate(0, barPitch);
    }
}

} // namespace skerry
