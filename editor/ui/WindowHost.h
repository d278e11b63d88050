#pragma once

#include <QWidget>

namespace skerry {

/// Embeds a window, but keeps focus, mouse and drops for itself as an ordinary widget and passes them on.
/// A bare window container fights with the docks over the keyboard.
class WindowHost : public QWidget {
public:
    /// Takes ownership.
    explicit WindowHost(QWindow* window);

protected:
    bool event(QEvent* event) override;

private:
    QWindow* m_window;
};

} // namespace skerry
