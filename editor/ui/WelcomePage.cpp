#include "editor/ui/WelcomePage.h"

#include "editor/pipeline/Templates.h"
#include "editor/ui/Theme.h"
#include "runtime/core/Files.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace skerry {

namespace {

void addEntry(QListWidget& list, const QString& iconName, const QString& title, const QString& detail,
              const QString& key)
{
    auto* item = new QListWidgetItem(icon(iconName), title + '\n' + detail, &list);
    item->setData(Qt::UserRole, key);
    item->setSizeHint({0, 54});
}

void addProject(QListWidget& list, const QString& folder, const QString& detail)
{
    const auto project = Project::open(folder);
    addEntry(list, "skerry", project ? project->title() : QFileInfo(folder).fileName(), detail, folder);
}

QListWidget* addColumn(QGridLayout& grid, int column, const QString& name, const QString& title,
                       const WelcomePage::Handler& chosen)
{
    auto* heading = new QLabel(title);
    heading->setObjectName("welcomeHeading");
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setProperty("isCard", true);
    list->setIconSize({30, 30});
    list->setFixedSize(270, 250);
    list->setCursor(Qt::PointingHandCursor);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QObject::connect(list, &QListWidget::itemClicked, list,
                     [chosen](const QListWidgetItem* item) { chosen(item->data(Qt::UserRole).toString()); });
    grid.addWidget(heading, 0, column);
    grid.addWidget(list, 1, column);
    return list;
}

} // namespace

WelcomePage::WelcomePage(const Handler& create, const Handler& open, QAction* browse)
{
    auto* logo = new QLabel;
    logo->setPixmap(icon("skerry").pixmap({96, 96}, devicePixelRatio()));
    auto* title = new QLabel("Skerry");
    title->setObjectName("welcomeTitle");

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    QListWidget* templates = addColumn(*grid, 0, "templates", Text::tr("Start a project"), create);
    for (const QString& name : templateNames())
        addEntry(*templates, "new", labelOf(name), templateSummary(name), name);
    QListWidget* samples = addColumn(*grid, 1, "samples", Text::tr("Open a sample"), open);
    for (const QFileInfo& sample :
         QDir(installedPath("share/skerry/samples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        addProject(*samples, sample.canonicalFilePath(), Text::tr("Press F5 to play it"));
    m_recent = addColumn(*grid, 2, "recent", Text::tr("Recent"), open);
    auto* button = new QPushButton(browse->icon(), browse->iconText());
    connect(button, &QPushButton::clicked, browse, &QAction::trigger);
    grid->addWidget(button, 2, 2);

    auto* columns = new QWidget;
    columns->setLayout(grid);
    auto* layout = new QVBoxLayout(this);
    layout->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{logo, title, columns})
        layout->addWidget(widget, 0, Qt::AlignCenter);
    layout->addStretch();
    // Its lists must not keep the window, which shares its size with the viewport, from being made small.
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    m_recent->clear();
    for (const QString& folder : recentProjects())
        addProject(*m_recent, folder, folder);
}

QStringList recentProjects()
{
    QStringList folders = QSettings().value("recentProjects").toStringList();
    folders.removeIf([](const QString& folder) { return !QFileInfo::exists(folder + "/project.yaml"); });
    return folders;
}

void noteRecentProject(const QString& folder)
{
    QStringList folders = QStringList{folder} + recentProjects();
    folders.removeDuplicates();
    QSettings().setValue("recentProjects", folders.mid(0, 8));
}

} // namespace skerry
