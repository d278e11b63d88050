#pragma once

#include "plugins/city/editor/LevelCity.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QSlider;

namespace skerry::city {

/// A slider for each number that shapes the current city. A drag shows as it goes, and is one undo step.
class CitySliders : public QWidget {
public:
    explicit CitySliders(Workbench& bench);

    void showCity(const LevelCity& city);

private:
    struct Knob {
        const Property* property = nullptr;
        int part = 0; ///< Of a pair of numbers.
        float step = 1;
        QSlider* slider = nullptr;
        QLabel* number = nullptr;
    };

    void addKnob(const QString& label, const QString& property, int part, float step, float most = 0);
    void move(const Knob& knob, int steps);
    void finishDrag(const QString& gesture = {});

    Workbench& m_bench;
    QGridLayout* m_grid;
    EntityId m_city;
    std::vector<Knob> m_knobs;
    std::optional<Transaction> m_drag;
};

} // namespace skerry::city
