#pragma once

#include "runtime/simulation/Item.h"

#include <QWidget>

namespace skerry {

/// The chance of each entry of a loot table, as bars.
class LootChart : public QWidget {
public:
    void setTable(const LootTable& table);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LootTable m_table;
};

} // namespace skerry
