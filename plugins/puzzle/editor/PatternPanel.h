#pragma once

#include "plugins/puzzle/editor/Analyst.h"
#include "plugins/puzzle/editor/PatternFiles.h"
#include "plugins/puzzle/editor/PatternToolBar.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace skerry::puzzle {

class PaintCanvas;
class PatternList;
class PatternSettings;
class PlayCanvas;

/// The Patterns dock: the list, the open pattern on a canvas, what the solver says of it, and its settings.
class PatternPanel : public QWidget {
public:
    explicit PatternPanel(Workbench& bench);

private:
    QWidget* makeMiddle();
    void addModeButtons();
    void addBrushButtons();
    void addPlayButtons();

    void open(const AssetPath& path);
    void reload();
    void setDraft(const Pattern& pattern);
    void commit(const Pattern& pattern, const QString& step, bool continues = false);
    void setMode(DockMode mode);
    void setUpPlay();
    void followAnalysis();
    void followPlay();
    void showStatus();
    bool isEditable() const;

    Workbench& m_bench;
    PatternFiles m_files;
    AssetPath m_path;
    Result<PatternFile> m_file = Error{};
    Pattern m_draft; ///< The file's pattern, but for a stroke that is under way.
    DockMode m_mode = DockMode::Paint;
    Pieces m_laid; ///< While laying: the pieces that the pattern already has the cells of.

    PatternList* m_list;
    PatternToolBar* m_tools;
    PaintCanvas* m_paint;
    PlayCanvas* m_play;
    PatternSettings* m_settings;
    QStackedWidget* m_pages;
    QLabel* m_notice;
    QLabel* m_status;
    QPushButton* m_stop;
    Analyst m_analyst;
};

} // namespace skerry::puzzle
