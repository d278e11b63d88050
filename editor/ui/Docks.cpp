#include "editor/ui/Docks.h"

#include "runtime/core/Text.h"

#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace skerry {

namespace {

QVariantMap storedLayouts()
{
    return QSettings().value("window/layouts").toMap();
}

} // namespace

Docks::Docks(QMainWindow& window) : m_window(window)
{
    window.setDockOptions(QMainWindow::AnimatedDocks | QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const QMap<QString, QString> titles{
        {"outliner", Text::tr("Outliner")},   {"live", Text::tr("Live")},         {"palette", Text::tr("Palette")},
        {"inspector", Text::tr("Inspector")}, {"tool", Text::tr("Tool")},         {"history", Text::tr("History")},
        {"assets", Text::tr("Assets")},       {"problems", Text::tr("Problems")}, {"log", Text::tr("Log")}};
    for (const auto& [name, title] : titles.asKeyValueRange()) {
        QDockWidget* dock = m_docks[name] = new QDockWidget(title, &window);
        dock->setObjectName(name);
        dock->setWidget(new QWidget);
        (new QVBoxLayout(dock->widget()))->setContentsMargins({});
    }
}

void Docks::fill(const QString& name, QWidget* panel) const
{
    m_docks[name]->widget()->layout()->addWidget(panel);
}

void Docks::bringUp(const QString& name) const
{
    m_docks[name]->show();
    m_docks[name]->raise();
}

void Docks::resetLayout()
{
    const QList<std::pair<Qt::DockWidgetArea, QStringList>> stacks{
        {Qt::LeftDockWidgetArea, {"outliner", "live"}},
        {Qt::LeftDockWidgetArea, {"palette"}},
        {Qt::RightDockWidgetArea, {"inspector", "tool", "history"}},
        {Qt::BottomDockWidgetArea, {"assets", "problems", "log"}}};
    for (const auto& [area, names] : stacks) {
        for (const QString& name : names) {
            m_docks[name]->setFloating(false);
            m_window.addDockWidget(area, m_docks[name]);
            m_docks[name]->show();
            if (name != names.first())
                m_window.tabifyDockWidget(m_docks[names.first()], m_docks[name]);
        }
        m_docks[names.first()]->raise();
    }
    m_window.resizeDocks({m_docks["outliner"], m_docks["inspector"]}, {252, 330}, Qt::Horizontal);
    m_window.resizeDocks({m_docks["outliner"], m_docks["palette"], m_docks["assets"]}, {480, 340, 210}, Qt::Vertical);
}

void Docks::restoreLastLayout()
{
    m_window.resize(QSize(1560, 920).boundedTo(m_window.screen()->availableSize() * 0.95));
    resetLayout();
    const QSettings settings;
    m_window.restoreGeometry(settings.value("window/geometry").toByteArray());
    m_window.restoreState(settings.value("window/docks").toByteArray());
}

void Docks::rememberLastLayout() const
{
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/docks", m_window.saveState());
}

QStringList Docks::savedLayouts()
{
    return storedLayouts().keys();
}

void Docks::saveLayout(const QString& name) const
{
    QVariantMap layouts = storedLayouts();
    layouts.insert(name, m_window.saveState());
    QSettings().setValue("window/layouts", layouts);
}

void Docks::loadLayout(const QString& name)
{
    m_window.restoreState(storedLayouts().value(name).toByteArray());
}

void Docks::deleteLayout(const QString& name)
{
    QVariantMap layouts = storedLayouts();
    layouts.remove(name);
    QSettings().setValue("window/layouts", layouts);
}

} // namespace skerry
