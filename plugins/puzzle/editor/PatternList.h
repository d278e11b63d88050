#pragma once

#include "plugins/puzzle/editor/PatternFiles.h"
#include "runtime/core/Property.h"

#include <QWidget>

class QToolButton;

namespace skerry {

class AssetGrid;

} // namespace skerry

namespace skerry::puzzle {

/// The patterns as tiles, with the buttons that make, copy, rename and delete them.
class PatternList : public QWidget {
public:
    /// `chosen` is given an empty path when none is.
    PatternList(Workbench& bench, const PatternFiles& files, std::function<void(const AssetPath&)> chosen);

    void select(const AssetPath& path);

    /// Makes a pattern of the same name from an image.
    void readImage(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    AssetPath selected() const;
    void followSelection();
    void generate();
    void showMade(const Result<AssetPath>& made);
    void removeSelected();

    Workbench& m_bench;
    const PatternFiles& m_files;
    std::function<void(const AssetPath&)> m_chosen;
    AssetGrid* m_grid;
    QMap<QString, QToolButton*> m_buttons;
    Fields m_request; ///< The generator's latest.
};

} // namespace skerry::puzzle
