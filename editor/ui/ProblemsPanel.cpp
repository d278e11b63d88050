#include "editor/ui/ProblemsPanel.h"

#include "editor/ui/Theme.h"

#include <QHeaderView>

namespace skerry {

ProblemsPanel::ProblemsPanel(Workbench& bench) : m_bench(bench)
{
    setHeaderLabels({Text::tr("Problem"), Text::tr("Entity"), Text::tr("Place")});
    setRootIsDecorated(false);
    setWordWrap(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(&bench, &Workbench::problemsChanged, this, &ProblemsPanel::refresh);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_bench.document().select({EntityId(item->data(0, Qt::UserRole).toString())});
    });
    refresh();
}

void ProblemsPanel::refresh()
{
    clear();
    for (const auto& [severity, entity, fullError, code, subject] : m_bench.problems()) {
        const Error error = m_bench.project().shortened(fullError);
        const QString place = error.line > 0 ? error.file + ':' + QString::number(error.line) : error.file;
        auto* item = new QTreeWidgetItem(this, {error.message, m_bench.document().level().displayName(entity), place});
        item->setIcon(0, icon(severity == Severity::Error ? "error" : "warning"));
        item->setToolTip(0, "<p>" + error.message.toHtmlEscaped() + "</p>");
        item->setData(0, Qt::UserRole, entity.text());
    }
    setHeaderHidden(m_bench.problems().empty());
    if (m_bench.problems().empty())
        (new QTreeWidgetItem(this, {Text::tr("No problems.")}))->setDisabled(true);
}

} // namespace skerry
