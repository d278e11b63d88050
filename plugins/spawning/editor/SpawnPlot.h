#pragma once

#include "plugins/spawning/runtime/SpawnSource.h"

#include <QWidget>

namespace skerry {

/// A spawn source's interval and batch as they grow, and how many it has made by then if nothing holds it back.
class SpawnPlot : public QWidget {
public:
    struct Sample {
        float stage = 0;
        SpawnPace pace;
        int spawned = 0;
    };

    SpawnPlot();

    void setSource(const SpawnSource& source);
    const std::vector<Sample>& samples() const { return m_samples; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString caption() const;

    Growth m_growth = Growth::Time;
    int m_total = 0;
    std::vector<Sample> m_samples;
};

} // namespace skerry
