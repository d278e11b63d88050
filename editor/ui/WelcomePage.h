#pragma once

#include <QWidget>

#include <functional>

class QListWidget;

namespace skerry {

/// Fills the window while no project is open: templates, samples and recent projects.
class WelcomePage : public QWidget {
public:
    using Handler = std::function<void(const QString&)>;

    /// `create` takes a template's name, and `open` a project's folder.
    WelcomePage(const Handler& create, const Handler& open, QAction* browse);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* m_recent;
};

/// Latest first, and only those that are still there.
QStringList recentProjects();
void noteRecentProject(const QString& folder);

} // namespace skerry
