#pragma once

#include "editor/document/Workbench.h"

#include <QTreeWidget>

namespace skerry {

/// What is wrong with the level. A click selects the culprit.
class ProblemsPanel : public QTreeWidget {
public:
    explicit ProblemsPanel(Workbench& bench);

private:
    void refresh();

    Workbench& m_bench;
};

} // namespace skerry
