#pragma once

#include "editor/ui/AssetTasks.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QSplitter;
class QToolButton;

class QMenu;

namespace skerry {

class AssetDetails;
class AssetGrid;

/// The browser: the project's assets and the starter kit as tiles, beside the settings of the selected one.
class AssetsPanel : public QWidget {
public:
    AssetsPanel(Workbench& bench, AssetTasks& tasks);

    void refresh();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeBrowser();
    QBoxLayout* makeHeader();
    void showSelected();
    void setDetailsShown(bool isShown);
    void showMenu(QPoint point);
    void reveal(const AssetPath& path);
    void create(const AssetReference& model);
    void showNewMenu();
    void addNewActions(QMenu& menu);
    void askForFiles();

    Workbench& m_bench;
    AssetTasks& m_tasks;
    AssetGrid* m_grid;
    AssetDetails* m_details;
    QSplitter* m_splitter;
    QLineEdit* m_search;
    QComboBox* m_kinds;
    QBoxLayout* m_column = nullptr;
    QBoxLayout* m_header = nullptr;
    QWidget* m_status;
    QLabel* m_summary;
    QToolButton* m_detailsToggle;
};

} // namespace skerry
