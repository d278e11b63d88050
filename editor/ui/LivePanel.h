#pragma once

#include "editor/ui/PlayController.h"

#include <QWidget>

class QTreeWidget;

namespace skerry {

class PropertyForm;

/// The characters of the running game, and the state of the selected one, which can be changed too.
class LivePanel : public QWidget {
public:
    LivePanel(const Workbench& bench, PlayController& player);

private:
    void refresh();
    void change(const QString& property, const std::optional<Value>& value);

    PlayController& m_player;
    QTreeWidget* m_list;
    PropertyForm* m_form;
    QTimer m_timer;
};

} // namespace skerry
