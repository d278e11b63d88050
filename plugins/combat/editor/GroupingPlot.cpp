#include "plugins/combat/editor/GroupingPlot.h"

#include "plugins/combat/runtime/Aiming.h"

#include <QPainter>

namespace skerry {

namespace {

constexpr qreal metresShown = 2.6;
constexpr qreal captionHeight = 34;

/// What firing a whole magazine as fast as it goes, or five seconds' worth, adds to the inaccuracy.
float sustainedBloom(const Weapon& weapon)
{
    const float shots = weapon.magazine > 0 ? static_cast<float>(weapon.magazine - 1) : 5 * weapon.fireRate;
    return std::clamp(shots * (weapon.shotSpread - weapon.recovery / weapon.fireRate), 0.0F, weapon.mostSpread);
}

} // namespace

GroupingPlot::GroupingPlot()
{
    setObjectName("grouping plot");
    setFixedHeight(150);
    setToolTip(Text::tr("Shots at a figure of 1.8 m. Yellow: at rest. Red: after sustained fire. The width of each "
                        "group is given below."));
}

void GroupingPlot::setWeapon(const Weapon& weapon)
{
    m_weapon = weapon;
    setVisible(weapon.style != WeaponStyle::Melee);
    update();
}

void GroupingPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal third = width() / 3.0;
    const std::array distances{std::min(m_weapon.aimDistance, m_weapon.range) / 4,
                               std::min(m_weapon.aimDistance, m_weapon.range * 0.6F), m_weapon.range};
    for (size_t i = 0; i < distances.size(); ++i)
        paintTarget(painter, {third * static_cast<qreal>(i) + 2, 4, third - 4, height() - captionHeight - 4},
                    distances[i]);
}

void GroupingPlot::paintTarget(QPainter& painter, const QRectF& area, float distance) const
{
    const float widest = m_weapon.aimDistance * 0.7F;
    const float resting = std::min(widest, m_weapon.baseInaccuracy());
    const float sustained = std::min(widest, resting + sustainedBloom(m_weapon));
    const auto across = [&](float inaccuracy) {
        return QLocale().toString(2 * distance * spreadOf(m_weapon, inaccuracy), 'f', 2);
    };
    painter.setPen(palette().color(QPalette::Active, QPalette::Text));
    painter.drawText(
        QRectF(area.left(), area.bottom(), area.width(), captionHeight), Qt::AlignCenter,
        Text::tr("At %1 m\n%2–%3 m").arg(QLocale().toString(distance, 'g', 3), across(resting), across(sustained)));

    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(area, 4, 4);
    painter.setClipRect(area);
    painter.translate(area.center());
    const qreal scale = area.height() / metresShown;
    painter.scale(scale, scale);
    painter.setBrush(QColor(255, 255, 255, 45));
    painter.drawEllipse(QPointF(0, -0.5), 0.16, 0.16);
    painter.drawRoundedRect(QRectF(-0.3, -0.3, 0.6, 1.44), 0.14, 0.14);

    Random random(1);
    for (const auto& [inaccuracy, color] :
         {std::pair(sustained, QColor(239, 75, 90)), std::pair(resting, QColor(255, 201, 60))}) {
        painter.setBrush(color);
        for (int shot = 0; shot < 60; ++shot) {
            const glm::vec3 way = scatter({}, m_weapon, inaccuracy, random).direction;
            painter.drawEllipse(QPointF(way.x, way.y) * (distance / -way.z), 1.2 / scale, 1.2 / scale);
        }
    }
    painter.restore();
}

} // namespace skerry
