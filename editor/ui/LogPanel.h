#pragma once

#include <QPlainTextEdit>

namespace skerry {

class LogPanel : public QPlainTextEdit {
public:
    LogPanel();

    void add(const QString& message);
};

} // namespace skerry
