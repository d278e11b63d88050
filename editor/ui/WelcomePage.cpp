#include "editor/ui/WelcomePage.h"

#include "editor/ui/Theme.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace skerry {

QWidget* makeWelcomePage(const QList<QAction*>& actions)
{
    auto* page = new QWidget;
    auto* logo = new QLabel;
    logo->setPixmap(icon("skerry").pixmap(112));
    auto* title = new QLabel("Skerry");
    title->setObjectName("welcomeTitle");

    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(logo, 0, Qt::AlignCenter);
    layout->addWidget(title, 0, Qt::AlignCenter);
    layout->addSpacing(16);
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        button->setMinimumSize(220, 34);
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button, 0, Qt::AlignCenter);
    }
    layout->addStretch();
    return page;
}

} // namespace skerry
