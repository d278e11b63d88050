#pragma once

#include "runtime/simulation/Weapon.h"

#include <QWidget>

namespace skerry {

/// Where a weapon's shots land on a figure at three distances: at rest, and after sustained fire.
class GroupingPlot : public QWidget {
public:
    GroupingPlot();

    void setWeapon(const Weapon& weapon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTarget(QPainter& painter, const QRectF& area, float distance) const;

    Weapon m_weapon;
};

} // namespace skerry
