#pragma once

#include <QMap>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QToolButton;

namespace skerry::puzzle {

enum class DockMode : uint8_t { Paint, Lay, Test };

/// The row of buttons above the canvas. Each belongs to some modes, and may have a key.
class PatternToolBar : public QWidget {
public:
    struct Entry {
        QString name; ///< After "pattern ", its object name.
        QString text;
        QString tooltip;
        QList<DockMode> modes; ///< None means all.
        int key = 0;
        QString group{}; ///< Of which one is chosen.
    };

    PatternToolBar();

    QToolButton* add(const Entry& entry, const std::function<void()>& run);
    void addGap();
    void showMode(DockMode mode);
    QToolButton& operator[](const QString& name) const;

    /// Keys that are pressed there work the buttons, ahead of the main window's shortcuts.
    void takeKeysOf(QWidget* widget) { widget->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QHBoxLayout* m_row;
    std::vector<std::pair<Entry, QToolButton*>> m_buttons;
};

} // namespace skerry::puzzle
