#include "editor/ui/Docks.h"

#include "runtime/core/Text.h"

#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace skerry {

namespace {

QDockWidget* makeDock(QMainWindow& window, QMenu& toggles, const QString& name, const QString& title)
{
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setWidget(new QWidget);
    (new QVBoxLayout(dock->widget()))->setContentsMargins({});
    toggles.addAction(dock->toggleViewAction());
    return dock;
}

} // namespace

Docks::Docks(QMainWindow& window, QMenu& toggles)
    : outliner(makeDock(window, toggles, "outliner", Text::tr("Outliner"))),
      inspector(makeDock(window, toggles, "inspector", Text::tr("Inspector"))),
      assets(makeDock(window, toggles, "assets", Text::tr("Assets"))),
      problems(makeDock(window, toggles, "problems", Text::tr("Problems"))),
      log(makeDock(window, toggles, "log", Text::tr("Log"))), m_window(window)
{
    window.setDockOptions(QMainWindow::AnimatedDocks | QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void Docks::resetLayout()
{
    const std::array places{std::pair(outliner, Qt::LeftDockWidgetArea), std::pair(assets, Qt::LeftDockWidgetArea),
                            std::pair(inspector, Qt::RightDockWidgetArea),
                            std::pair(problems, Qt::BottomDockWidgetArea), std::pair(log, Qt::BottomDockWidgetArea)};
    for (const auto& [dock, area] : places) {
        dock->setFloating(false);
        m_window.addDockWidget(area, dock);
        dock->show();
    }
    m_window.tabifyDockWidget(problems, log);
    problems->raise();
    m_window.resizeDocks({outliner, inspector}, {240, 320}, Qt::Horizontal);
    m_window.resizeDocks({outliner, assets, problems}, {400, 400, 150}, Qt::Vertical);
}

void Docks::restoreLayout()
{
    m_window.resize(QSize(1560, 920).boundedTo(m_window.screen()->availableSize() * 0.95));
    resetLayout();
    const QSettings settings;
    m_window.restoreGeometry(settings.value("window/geometry").toByteArray());
    m_window.restoreState(settings.value("window/docks").toByteArray());
}

void Docks::rememberLayout() const
{
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/docks", m_window.saveState());
}

} // namespace skerry
