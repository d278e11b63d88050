#include "editor/ui/LogPanel.h"

#include <QTime>

namespace skerry {

LogPanel::LogPanel()
{
    setReadOnly(true);
    setMaximumBlockCount(5000);
}

void LogPanel::add(const QString& message)
{
    appendPlainText(QTime::currentTime().toString("HH:mm:ss  ") + message);
}

} // namespace skerry
