#include "editor/ui/ProblemsPanel.h"

#include "editor/ui/Theme.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace skerry {

ProblemsPanel::ProblemsPanel(Workbench& bench, const std::function<void()>& frame)
    : m_bench(bench), m_list(new QTreeWidget), m_fix(new QPushButton)
{
    m_list->setHeaderLabels({Text::tr("Problem"), Text::tr("Entity"), Text::tr("Place")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_fix->setObjectName("fix");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_list);
    layout->addWidget(m_fix, 0, Qt::AlignRight);

    connect(&bench, &Workbench::problemsChanged, this, &ProblemsPanel::refresh);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ProblemsPanel::offerFix);
    connect(m_list, &QTreeWidget::itemClicked, this, [this, frame] {
        if (const auto problem = current(); problem && m_bench.document().level().entities.contains(problem->entity)) {
            m_bench.document().select({problem->entity});
            frame();
        }
    });
    connect(m_fix, &QPushButton::clicked, this, [this] {
        const Problem problem = current().value();
        m_list->clearSelection();
        m_bench.registry().fixes[problem.code].run(problem, m_bench, window());
    });
    refresh();
}

std::optional<Problem> ProblemsPanel::current() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->selectedItems().value(0));
    return row >= 0 && row < std::ssize(m_bench.problems()) ? std::optional(m_bench.problems()[row]) : std::nullopt;
}

void ProblemsPanel::offerFix()
{
    const QString label = m_bench.registry().fixes.value(current().value_or(Problem()).code).label;
    m_fix->setText(Text::tr("Fix: %1").arg(label));
    m_fix->setVisible(!label.isEmpty());
}

void ProblemsPanel::refresh()
{
    m_list->clear();
    constexpr size_t mostListed = 500;
    const Problems& problems = m_bench.problems();
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
        const Error error = m_bench.project().shortened(problem.error);
        const QString place = error.line > 0 ? error.file + ':' + QString::number(error.line) : error.file;
        auto* item =
            new QTreeWidgetItem(m_list, {error.message, m_bench.document().level().displayName(problem.entity), place});
        item->setIcon(0, icon(problem.severity == Severity::Error ? "error" : "warning"));
        item->setToolTip(0, "<p>" + error.message.toHtmlEscaped() + "</p>");
    }
    m_list->setHeaderHidden(problems.empty());
    if (problems.empty() || problems.size() > mostListed)
        (new QTreeWidgetItem(m_list, {problems.empty() ? Text::tr("No problems.")
                                                       : Text::tr("And %1 more.").arg(problems.size() - mostListed)}))
            ->setDisabled(true);
    offerFix();
}

} // namespace skerry
