#include "editor/ui/JobBar.h"

#include "runtime/core/Text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace skerry {

JobBar::JobBar(JobQueue& jobs, QWidget* parent) : QWidget(parent)
{
    auto* label = new QLabel;
    auto* bar = new QProgressBar;
    bar->setFixedSize(160, 12);
    bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setText(Text::tr("Cancel"));
    connect(cancel, &QToolButton::clicked, &jobs, &JobQueue::cancelAll);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{label, bar, cancel})
        layout->addWidget(widget);
    // The status bar keeps its height, or the viewport would be resized by every job.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);

    m_poll.setInterval(100);
    m_poll.callOnTimeout(this, [this, &jobs, label, bar] {
        const Progress::State state = jobs.progress();
        label->setText(state.stage);
        bar->setRange(0, state.total);
        bar->setValue(state.done);
        setVisible(jobs.isBusy());
        if (!jobs.isBusy())
            m_poll.stop();
    });
    connect(&jobs, &JobQueue::busyChanged, this, [this] { m_poll.start(); });
    m_poll.start();
    hide();
}

} // namespace skerry
