#pragma once

#include "runtime/host/Sheet.h"
#include "runtime/simulation/World.h"

namespace skerry {

/// One line of an item's card, beside what it would replace.
struct ItemFigure {
    QString label;
    QString text;
    QString change{}; ///< Empty if it is the same, or nothing would be replaced.
    bool isBetter = false;
};

std::vector<ItemFigure> compareItems(const KnownItem& item, const KnownItem* replaced);

/// Its own picture if it has one, and otherwise a pictogram of its kind.
void drawItemIcon(Sheet& sheet, const World& world, const KnownItem& item, const QRectF& area);

void drawItemCard(Sheet& sheet, const QRectF& area, const World& world, const KnownItem& item,
                  const KnownItem* replaced);

QString slotLabel(Slot slot);

} // namespace skerry
