#pragma once

#include "editor/document/JobQueue.h"

#include <QTimer>
#include <QWidget>

namespace skerry {

/// Progress and a Cancel button for background work. Work that is over in a moment never shows.
class JobBar : public QWidget {
public:
    JobBar(JobQueue& jobs, QWidget* parent);

private:
    QTimer m_poll;
};

} // namespace skerry
