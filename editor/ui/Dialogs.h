#pragma once

#include "runtime/core/Result.h"

#include <QList>

class QWidget;

namespace skerry {

/// Does not block, so a job or a test can go on while the message is up.
void showError(QWidget* parent, const QString& title, const Error& error);

/// Returns the index of the chosen answer, or -1 for Cancel. The first is the default.
int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers);

struct NewProjectChoice {
    QString folder;
    QString templateName;
};

std::optional<NewProjectChoice> askForNewProject(QWidget* parent, const QString& templateName);

/// Asks for a folder that need not exist yet.
std::optional<QString> askForExportFolder(QWidget* parent, const QString& suggested);

} // namespace skerry
