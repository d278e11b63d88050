#include "editor/ui/OpenLevel.h"

#include "editor/ui/AssetsPanel.h"
#include "editor/ui/InspectorPanel.h"
#include "editor/ui/JobBar.h"
#include "editor/ui/OutlinerPanel.h"
#include "editor/ui/ProblemsPanel.h"

#include <QMainWindow>
#include <QStatusBar>

namespace skerry {

OpenLevel::OpenLevel(std::unique_ptr<Workbench> workbench, QMainWindow& window, Docks& docks,
                     RenderWindow& renderWindow, Speakers& speakers)
    : bench(std::move(workbench)), viewport(*bench, renderWindow), player(*bench, viewport, renderWindow, speakers),
      tasks(*bench, viewport),
      m_assetsPanel(new AssetsPanel(*bench, [this](const AssetReference& asset) { tasks.place(asset); }))
{
    auto* outliner = new OutlinerPanel(bench->document());
    auto* inspector = new InspectorPanel(*bench);
    const std::array<std::pair<QDockWidget*, QWidget*>, 4> panels{{{docks.outliner, outliner},
                                                                   {docks.inspector, inspector},
                                                                   {docks.assets, m_assetsPanel},
                                                                   {docks.problems, new ProblemsPanel(*bench)}}};
    for (const auto& [dock, panel] : panels) {
        dock->widget()->layout()->addWidget(panel);
        m_widgets.append(panel);
    }
    m_widgets.append(new JobBar(bench->jobs(), &window));
    window.statusBar()->addPermanentWidget(m_widgets.last());

    QObject::connect(outliner, &QTreeWidget::itemDoubleClicked, &viewport, &Viewport::frameSelection);
    QObject::connect(&tasks, &AssetTasks::done, m_assetsPanel, &AssetsPanel::refresh);
    QObject::connect(&player, &PlayController::stateChanged, inspector, [this, inspector] {
        const bool isEditing = player.state() == PlayController::State::Editing;
        inspector->setEnabled(isEditing);
        m_assetsPanel->setEnabled(isEditing);
    });
}

OpenLevel::~OpenLevel()
{
    qDeleteAll(m_widgets);
}

void OpenLevel::refreshFromDisk() const
{
    m_assetsPanel->refresh();
    if (bench->isPrepared())
        bench->prepare(Reload::IfChanged);
}

} // namespace skerry
