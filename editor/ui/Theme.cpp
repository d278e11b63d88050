#include "editor/ui/Theme.h"

#include "editor/tools/LevelDisplay.h"
#include "runtime/core/Files.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace skerry {

void setUpApplication(QApplication& application)
{
    QApplication::setOrganizationName("skerry");
    QApplication::setApplicationName("skerry");
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0x343945), QColor(0x262a33));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(0xdde1ea));
        palette.setColor(QPalette::Disabled, role, QColor(0x737a8a));
    }
    palette.setColor(QPalette::Base, QColor(0x1c1f26));
    palette.setColor(QPalette::AlternateBase, QColor(0x21252d));
    palette.setColor(QPalette::ToolTipBase, QColor(0x14161b));
    palette.setColor(QPalette::PlaceholderText, QColor(0x737a8a));
    palette.setColor(QPalette::Highlight, QColor(0x2f6fb8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x6cb4ff));
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    font.setPointSizeF(std::min(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    application.setStyleSheet(QString::fromUtf8(*readFile(":/skerry/editor.qss")));
    QApplication::setWindowIcon(icon("skerry"));
}

bool hasIcon(const QString& name)
{
    return QFile::exists(":/skerry/icons/" + name + ".svg");
}

QString paletteIconName(const QString& label, const Entity& entity)
{
    return hasIcon(label.toLower()) ? label.toLower() : iconNameOf(entity);
}

QIcon icon(const QString& name)
{
    static QHash<QString, QIcon> loaded;
    if (!loaded.contains(name))
        loaded.insert(name, QIcon(":/skerry/icons/" + (hasIcon(name) ? name : "entity") + ".svg"));
    return loaded.value(name);
}

} // namespace skerry
