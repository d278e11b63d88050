#include "editor/ui/OpenLevel.h"

#include "editor/ui/AssetsPanel.h"
#include "editor/ui/InspectorPanel.h"
#include "editor/ui/JobBar.h"
#include "editor/ui/LivePanel.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/OutlinerPanel.h"
#include "editor/ui/PalettePanel.h"
#include "editor/ui/ProblemsPanel.h"

#include <QStatusBar>
#include <QUndoView>
#include <QVBoxLayout>

namespace skerry {

OpenLevel::OpenLevel(std::unique_ptr<Workbench> workbench, MainWindow& window, Speakers& speakers)
    : bench(std::move(workbench)), recovery(bench->document()),
      viewport(*bench, window.renderWindow(), window.toolSettings()),
      player(*bench, viewport, window.renderWindow(), speakers), tasks(*bench, viewport, window), m_window(window),
      m_assetsPanel(new AssetsPanel(*bench, tasks)),
      m_outliner(new OutlinerPanel(bench->document(), [this] { viewport.frameSelection(); }))
{
    auto* inspector = new InspectorPanel(*bench);
    auto* history = new QUndoView(&bench->document().history());
    history->setEmptyLabel(Text::tr("Opened"));
    const QMap<QString, QWidget*> editingPanels{
        {"assets", m_assetsPanel},
        {"palette", new PalettePanel(*bench, viewport)},
        {"history", history},
        {"problems", new ProblemsPanel(*bench, [this] { viewport.frameSelection(); })}};
    QMap<QString, QWidget*> panels{
        {"outliner", m_outliner}, {"inspector", inspector}, {"live", new LivePanel(*bench, player)}};
    panels.insert(editingPanels);
    for (const auto& [name, panel] : panels.asKeyValueRange())
        window.docks().fill(name, panel);
    m_widgets = panels.values() << new JobBar(bench->jobs(), &window);
    window.statusBar()->addPermanentWidget(m_widgets.last());
    for (const auto& make : bench->registry().statusWidgets)
        window.statusBar()->addPermanentWidget(m_widgets.emplace_back(make(*bench)));
    setTool({});
    offerPluginDocks();

    QObject::connect(&player, &PlayController::stateChanged, inspector, [this, inspector, editingPanels] {
        const bool isEditing = player.state() == PlayController::State::Editing;
        inspector->setLiveDocument(player.liveDocument());
        tasks.setPlaying(!isEditing);
        m_outliner->setEditable(isEditing);
        m_toolPanel->setEnabled(isEditing);
        for (QWidget* panel : editingPanels)
            panel->setEnabled(isEditing);
    });
}

OpenLevel::~OpenLevel()
{
    delete m_toolPanel;
    qDeleteAll(m_pluginPanels);
    qDeleteAll(m_widgets);
}

void OpenLevel::offerPluginDocks()
{
    for (const QString& name : bench->registry().docks.keys()) {
        const QDockWidget& dock = m_window.docks()[name];
        if (!dock.isHidden())
            fillPluginDock(name);
        QObject::connect(&dock, &QDockWidget::visibilityChanged, &player, [this, name](bool isVisible) {
            if (isVisible)
                fillPluginDock(name);
        });
    }
    QObject::connect(bench.get(), &Workbench::dockRequested, &player, [this](const QString& name) {
        fillPluginDock(name);
        m_window.docks().bringUp(name);
    });
}

void OpenLevel::fillPluginDock(const QString& name)
{
    const auto make = bench->registry().docks.value(name).make;
    if (!make || m_pluginPanels.contains(name))
        return;
    // Noted first, since a panel may ask for its own dock while it is made.
    m_pluginPanels.insert(name, nullptr);
    QWidget* panel = make(*bench, player);
    m_pluginPanels.insert(name, panel);
    m_window.docks().fill(name, panel);
}

void OpenLevel::setTool(const QString& name)
{
    // First, since the panel refers to the tool.
    delete m_toolPanel;
    m_toolName = name;
    viewport.setTool(name);

    const auto makePanel = bench->registry().tools.value(name).makePanel;
    ToolSettings& settings = m_window.toolSettings();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 8, 4, 8);
    if (makePanel)
        column->addWidget(makePanel(viewport.tool(), *bench));
    else
        column->addWidget(makeBoundForm(typeOf<Snapping>(), *bench, settings.snappingFields));
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(page);
    m_window.docks().fill("tool", m_toolPanel = scroller);
    if (makePanel)
        m_window.docks().bringUp("tool");
}

void OpenLevel::renameSelected() const
{
    m_window.docks().bringUp("outliner");
    m_outliner->renameSelected();
}

QString OpenLevel::settingsKey(const QString& name) const
{
    return "levels/" + toHex(hashOf(bench->document().file().path())) + '/' + name;
}

void OpenLevel::refreshFromDisk() const
{
    m_assetsPanel->refresh();
    if (bench->isPrepared())
        bench->prepare(Reload::IfChanged);
}

} // namespace skerry
