#pragma once

#include "plugins/city/runtime/CityPlan.h"

#include <QWidget>

#include <functional>

namespace skerry::city {

/// A city from above, with north (-Z) at the top. Taller buildings are brighter.
class PlanView : public QWidget {
public:
    struct Content {
        std::optional<CityPlan> plan{};
        QString notice{}; ///< Shown over the plan, which is then the last one that could be made.
        std::vector<LotChoice> choices{};
        std::optional<int> chosenLot{};
        std::optional<int> floor{}; ///< Whose rooms are shown.
    };

    PlanView();

    const Content& content() const { return m_content; }
    void setContent(Content content);

    /// From metres from the city's centre to pixels.
    QTransform toPixels() const;

    /// Called with a point in metres from the city's centre.
    std::function<void(glm::vec2)> clicked;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintLot(QPainter& painter, const Lot& lot, int tallest) const;
    void paintMarks(QPainter& painter) const;

    Content m_content;
};

} // namespace skerry::city
