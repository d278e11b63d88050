#include "plugins/spawning/editor/SpawnPlot.h"

#include "runtime/simulation/Input.h"

#include <QPainter>

namespace skerry {

namespace {

constexpr int stagesShown = 10;
constexpr QColor intervalColor(0x5c, 0xc8, 0xff);
constexpr QColor batchColor(0xc0, 0x8c, 0xff);

} // namespace

SpawnPlot::SpawnPlot()
{
    setObjectName("spawnPlot");
    setFixedHeight(fontMetrics().height() * 3 + 100);
    setToolTip(Text::tr("The cap on the living can only slow it down."));
}

void SpawnPlot::setSource(const SpawnSource& source)
{
    m_growth = source.growth;
    m_total = source.total;
    m_samples.clear();
    int spawned = 0;
    for (float stage = 0; stage < stagesShown && (m_total == 0 || spawned < m_total);) {
        const SpawnPace pace = source.paceAt(stage);
        spawned = m_total > 0 ? std::min(m_total, spawned + pace.batch) : spawned + pace.batch;
        const float next = stage + (m_growth == Growth::Wave ? 1 : std::max(pace.interval, tickSeconds) / 60);
        if (m_samples.size() < 2 || next - m_samples[m_samples.size() - 2].stage > 0.02F)
            m_samples.emplace_back();
        m_samples.back() = {stage, pace, spawned};
        stage = next;
    }
    update();
}

QString SpawnPlot::caption() const
{
    const Sample& last = m_samples.back();
    if (m_growth == Growth::Wave)
        return Text::tr("%1 by wave %2").arg(last.spawned).arg(last.stage + 1);
    return Text::tr("Up to %1 in %2 min")
        .arg(last.spawned)
        .arg(last.spawned == m_total ? last.stage : stagesShown, 0, 'g', 2);
}

void SpawnPlot::paintEvent(QPaintEvent* /*event*/)
{
    if (m_samples.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 4, 4);

    const int line = fontMetrics().height();
    const QRectF inner = QRectF(rect()).adjusted(8, 4, -8, -4);
    const QRectF area = inner.adjusted(0, 2 * line + 4, 0, -line - 2);
    const SpawnPace first = m_samples.front().pace;
    const SpawnPace last = m_samples.back().pace;
    const auto span = [](const QString& from, const QString& to) { return from == to ? from : from + " → " + to; };
    painter.setPen(intervalColor);
    painter.drawText(inner, Qt::AlignTop,
                     Text::tr("Interval %1 s")
                         .arg(span(QString::number(first.interval, 'g', 3), QString::number(last.interval, 'g', 3))));
    painter.setPen(batchColor);
    painter.drawText(inner.adjusted(0, line, 0, 0), Qt::AlignTop,
                     Text::tr("Batch %1").arg(span(QString::number(first.batch), QString::number(last.batch))));
    QColor faint = palette().text().color();
    faint.setAlpha(160);
    painter.setPen(faint);
    painter.drawText(inner, Qt::AlignBottom, caption());
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight,
                     m_growth == Growth::Wave ? Text::tr("%1 waves").arg(stagesShown)
                                              : Text::tr("%1 min").arg(stagesShown));
    faint.setAlpha(30);
    painter.setPen(faint);
    for (int stage = 0; stage <= stagesShown; ++stage) {
        const double x = area.left() + area.width() * stage / stagesShown;
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    }

    const auto pointAt = [&](float stage, float share) {
        return QPointF(area.left() + area.width() * stage / stagesShown, area.bottom() - area.height() * share);
    };
    QPolygonF batches{pointAt(0, 0)};
    QPolygonF intervals;
    const bool endsEarly = m_samples.back().spawned == m_total;
    const float end = endsEarly ? m_samples.back().stage + (m_growth == Growth::Wave ? 1 : 0.05F) : stagesShown;
    for (size_t i = 0; i < m_samples.size(); ++i) {
        const Sample& sample = m_samples[i];
        const float height = 0.8F * static_cast<float>(sample.pace.batch) / static_cast<float>(last.batch);
        batches << pointAt(sample.stage, height)
                << pointAt(i + 1 < m_samples.size() ? m_samples[i + 1].stage : end, height);
        intervals << pointAt(sample.stage, sample.pace.interval / std::max(first.interval, 0.001F));
    }
    intervals << QPointF(batches.back().x(), intervals.back().y());
    batches << pointAt(end, 0);
    painter.setPen(QPen(batchColor, 1));
    painter.setBrush(QColor(batchColor.red(), batchColor.green(), batchColor.blue(), 60));
    painter.drawPolygon(batches);
    painter.setPen(QPen(intervalColor, 2));
    painter.drawPolyline(intervals);
}

} // namespace skerry
