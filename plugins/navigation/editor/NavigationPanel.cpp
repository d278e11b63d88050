#include "plugins/navigation/editor/NavigationPanel.h"

#include "editor/document/Transaction.h"
#include "editor/ui/Theme.h"
#include "runtime/navigation/NavMesh.h"
#include "runtime/simulation/LevelNavigation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace skerry {

namespace {

QLabel* makeReadout(const QString& name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

NavigationPanel::NavigationPanel(Workbench& bench)
    : m_bench(bench), m_status(makeReadout("navStatus")), m_progress(new QProgressBar), m_size(new QComboBox),
      m_overlay(new QCheckBox(Text::tr("Overlay"))), m_counts(makeReadout("navCounts")), m_islands(new QTreeWidget)
{
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_size->setObjectName("navSize");
    m_size->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_overlay->setObjectName("navOverlay");
    m_islands->setObjectName("navIslands");
    m_islands->setHeaderLabels({Text::tr("Island"), Text::tr("Near"), Text::tr("Reached")});
    m_islands->setRootIsDecorated(false);
    m_islands->setUniformRowHeights(true);
    m_islands->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& label, const std::function<void()>& run) {
        auto* button = new QPushButton(icon(name), label);
        button->setObjectName("nav " + name);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
    };
    addButton("bake", Text::tr("Bake"), [this] { windowAction("bake")->trigger(); });
    addButton("path_tester", Text::tr("Test"), [this] { windowAction("path_tester")->trigger(); });
    addButton("navigation", Text::tr("Settings"), [this] { editSettings(); });

    auto* switches = new QGridLayout;
    switches->addWidget(m_overlay, 0, 0);
    switches->addWidget(makeSwitch(Text::tr("Colour islands"), &NavView::colorsIslands), 0, 1);
    switches->addWidget(makeSwitch(Text::tr("Show links"), &NavView::showsLinks), 1, 0);
    switches->addWidget(makeSwitch(Text::tr("Test with links"), &NavView::takesLinks), 1, 1);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_status);
    column->addWidget(m_progress);
    column->addLayout(buttons);
    column->addWidget(m_size);
    column->addLayout(switches);
    column->addWidget(m_counts);
    column->addWidget(m_islands, 1);

    connect(m_size, &QComboBox::activated, this, [this](int index) {
        NavView::of(m_bench).size = static_cast<SizeClass>(index);
        showIslands();
        Q_EMIT m_bench.sceneryChanged();
    });
    connect(m_overlay, &QCheckBox::clicked, this, [this] { windowAction("navigation")->trigger(); });
    connect(m_islands, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const QVariant bounds = item->data(0, Qt::UserRole); bounds.isValid())
            Q_EMIT m_bench.lookRequested(bounds.value<Bounds>().grown(3));
    });
    connect(&bench, &Workbench::navMeshBaked, this, &NavigationPanel::showBake);
    connect(&bench, &Workbench::preparationEnded, this, &NavigationPanel::showProgress);
    connect(&bench, &Workbench::sceneryChanged, this, &NavigationPanel::showProgress);
    connect(&bench.jobs(), &JobQueue::busyChanged, this, &NavigationPanel::showProgress);
    m_poll.setSingleShot(true);
    m_poll.setInterval(80);
    m_poll.callOnTimeout(this, &NavigationPanel::showProgress);
    showBake();
}

void NavigationPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    const QAction* overlay = windowAction("navigation");
    m_overlay->setChecked(overlay->isChecked());
    connect(overlay, &QAction::toggled, m_overlay, &QCheckBox::setChecked, Qt::UniqueConnection);
}

QAction* NavigationPanel::windowAction(const QString& name) const
{
    // A floating dock is a window itself.
    const QWidget* top = this;
    while (top->parentWidget())
        top = top->parentWidget();
    return top->findChild<QAction*>(name);
}

QCheckBox* NavigationPanel::makeSwitch(const QString& label, bool NavView::* member)
{
    auto* box = new QCheckBox(label);
    box->setChecked(NavView::of(m_bench).*member);
    connect(box, &QCheckBox::toggled, this, [this, member](bool isOn) {
        NavView::of(m_bench).*member = isOn;
        Q_EMIT m_bench.sceneryChanged();
    });
    return box;
}

void NavigationPanel::editSettings()
{
    Document& document = m_bench.document();
    const Placed<NavSettings> settings = navSettingsOf(document.level());
    if (settings.id.isEmpty()) {
        Entity area = entityWith<NavSettings>();
        area.placement = {{"name", Text::tr("Navigation area")}, {"position", settings.position()}};
        Transaction transaction(document, Text::tr("Add %1").arg(Text::tr("Navigation area")));
        document.select({transaction.add(area)});
        transaction.commit();
    } else {
        document.select({settings.id});
    }
    m_bench.showDock("inspector");
}

void NavigationPanel::showProgress()
{
    const Progress::State progress = m_bench.jobs().progress();
    const NavBake& bake = m_bench.lastBake();
    const bool isDone = m_bench.isPrepared();
    m_progress->setRange(0, isDone ? 1 : std::max(1, progress.total));
    m_progress->setValue(isDone ? 1 : progress.done);
    if (!isDone) {
        m_status->setText(m_bench.jobs().isBusy() && progress.total > 0
                              ? Text::tr("%1: %2 of %3").arg(progress.stage).arg(progress.done).arg(progress.total)
                              : Text::tr("Out of date."));
    } else if (!bake.navMesh) {
        m_status->setText(Text::tr("The bake failed: see Problems."));
    } else if (bake.tilesBaked == 0) {
        m_status->setText(Text::tr("Up to date; no tile had to be baked."));
    } else {
        m_status->setText(Text::tr("Up to date: %1 of %2 tiles baked in %3 ms.")
                              .arg(bake.tilesBaked)
                              .arg(bake.navMesh->tiles().tiles.size())
                              .arg(bake.seconds * 1000, 0, 'f', 0));
    }
    if (!isDone && m_bench.jobs().isBusy())
        m_poll.start();
}

void NavigationPanel::showBake()
{
    m_size->clear();
    for (const AgentSize& size : m_bench.navMesh() ? m_bench.navMesh()->tiles().sizes : std::vector<AgentSize>()) {
        m_size->addItem(Text::tr("%1: %2 m wide, %3 m tall")
                            .arg(labelOf(size.name), numberText(2 * size.radius), numberText(size.height)));
    }
    m_size->setCurrentIndex(static_cast<int>(NavView::of(m_bench).size));
    showIslands();
    showProgress();
}

void NavigationPanel::showIslands()
{
    m_islands->clear();
    if (!m_bench.navMesh())
        return;
    const SizeClass size = NavView::of(m_bench).size;
    const NavLayer& layer = m_bench.navMesh()->layer(size);
    const std::vector<bool> inReach = islandsInReach(m_bench.navMesh(), size, m_bench.document().level());
    std::vector<NavIslands::Extent> extents = layer.islands().measure();
    m_counts->setText(Text::tr("Polygons: %1. Links: %2. Islands: %3, of which the player start reaches %4.")
                          .arg(layer.polygonCount())
                          .arg(layer.islands().links().size())
                          .arg(extents.size())
                          .arg(std::ranges::count(inReach, true)));

    constexpr size_t mostListed = 200;
    std::ranges::stable_sort(extents, std::greater(), &NavIslands::Extent::area);
    for (const NavIslands::Extent& extent : std::span(extents).first(std::min(extents.size(), mostListed))) {
        const glm::ivec3 middle = glm::round(extent.bounds.center());
        auto* item = new QTreeWidgetItem(
            m_islands, {Text::tr("%1 m²").arg(extent.area, 0, 'f', 0),
                        QString("%1, %2, %3").arg(middle.x).arg(middle.y).arg(middle.z),
                        inReach[static_cast<size_t>(extent.island)] ? Text::tr("Yes") : Text::tr("No")});
        item->setData(0, Qt::UserRole, QVariant::fromValue(extent.bounds));
    }
    if (extents.size() > mostListed)
        (new QTreeWidgetItem(m_islands, {Text::tr("And %1 more.").arg(extents.size() - mostListed)}))
            ->setDisabled(true);
}

} // namespace skerry
