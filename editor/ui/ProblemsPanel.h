#pragma once

#include "editor/document/Workbench.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace skerry {

/// What is wrong with the level. A click goes to the culprit and offers a fix.
class ProblemsPanel : public QWidget {
public:
    /// `frame` brings the selection into view.
    ProblemsPanel(Workbench& bench, const std::function<void()>& frame);

private:
    void refresh();
    std::optional<Problem> current() const;
    void offerFix();

    Workbench& m_bench;
    QTreeWidget* m_list;
    QPushButton* m_fix;
};

} // namespace skerry
