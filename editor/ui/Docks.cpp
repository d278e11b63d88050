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

Docks::Docks(QMainWindow& window, const QMap<QString, DockEntry>& pluginDocks)
    : m_window(window), m_pluginDocks(pluginDocks)
{
    window.setDockOptions(QMainWindow::AnimatedDocks | QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QMap<QString, QString> titles{
        {"outliner", Text::tr("Outliner")},   {"live", Text::tr("Live")},         {"palette", Text::tr("Palette")},
        {"inspector", Text::tr("Inspector")}, {"tool", Text::tr("Tool")},         {"history", Text::tr("History")},
        {"assets", Text::tr("Assets")},       {"problems", Text::tr("Problems")}, {"log", Text::tr("Log")}};
    for (const auto& [name, entry] : pluginDocks.asKeyValueRange())
        titles.insert(name, entry.title);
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
    QDockWidget* dock = m_docks.value(name);
    if (!dock)
        return;
    const bool wasClosed = dock->isHidden();
    dock->show();
    dock->raise();
    const QSize wanted = m_pluginDocks.value(name).size;
    if (!wasClosed || wanted.isEmpty() || dock->isFloating())
        return;
    const bool isAtSide = m_window.dockWidgetArea(dock) & (Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    const QSize size = wanted.boundedTo(m_window.size() / 2).expandedTo(dock->size());
    m_window.resizeDocks({dock}, {isAtSide ? size.width() : size.height()}, isAtSide ? Qt::Horizontal : Qt::Vertical);
}

void Docks::resetPluginDock(const QString& name, const QString& neighbour)
{
    QDockWidget* dock = m_docks[name];
    const DockEntry entry = m_pluginDocks[name];
    const bool floats = entry.area == Qt::NoDockWidgetArea;
    dock->hide();
    dock->setFloating(false);
    m_window.addDockWidget(floats ? Qt::BottomDockWidgetArea : entry.area, dock);
    if (!neighbour.isEmpty())
        m_window.tabifyDockWidget(m_docks[neighbour], dock);
    dock->setFloating(floats);
    dock->resize(floats ? entry.size : QSize(0, 0));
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
    for (const auto& [name, entry] : m_pluginDocks.asKeyValueRange()) {
        const auto stack = std::ranges::find(stacks, entry.area, &decltype(stacks)::value_type::first);
        resetPluginDock(name, stack == stacks.end() ? QString() : stack->second.first());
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
