#pragma once

#include "editor/ui/MainWindow.h"
#include "editor/ui/Theme.h"
#include "tests/support/Testing.h"

#include <QApplication>

namespace skerry {

/// Works the real main window with key and mouse events, as a designer would.
class EditorDriver {
public:
    /// Returns once the level is imported, baked and on screen.
    explicit EditorDriver(const QString& projectFolder);

    MainWindow& window() { return m_window; }
    OpenLevel& level() { return *m_window.level(); }
    Document& document() { return level().bench->document(); }
    RenderWindow& viewport() { return m_window.renderWindow(); }

    /// By object name.
    template <typename T>
    T& find(const QString& name)
    {
        // The latest, since a widget that has been replaced lives on until the event loop deletes it.
        const QList<T*> found = m_window.findChildren<T*>(name);
        if (found.isEmpty())
            throw std::runtime_error("The window has no " + name.toStdString());
        return *found.last();
    }

    /// Clicks the action's toolbar button if it has one, and triggers it otherwise.
    void click(const QString& action);
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Where a point of the level is in the viewport.
    QPoint pixelOf(glm::vec3 point);
    void mouse(QTest::MouseAction action, QPoint pixel, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});

    /// Types into one of the number fields of a property in the inspector, such as ".position" or "pickup.amount".
    void typeNumber(const QString& field, int axis, const QString& text);

    void select(const QStringList& ids);
    Placement placementOf(const QString& id) { return document().level().entities[EntityId(id)].get<Placement>(); }

    /// Presses a button of the next modal dialog, for a call that blocks on one.
    static void answerNextDialog(const QString& buttonText);

    void waitUntilPrepared();

private:
    MainWindow m_window;
};

/// Runs the event loop until the condition holds, and throws if it does not within half a minute.
void waitFor(const std::function<bool()>& condition);

} // namespace skerry

/// For a test that opens windows.
#define SKERRY_WINDOW_TEST_MAIN(TestClass)                                                                             \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        skerry::isolateFromUser();                                                                                     \
        skerry::configureGraphics();                                                                                   \
        QApplication application(argc, argv);                                                                          \
        skerry::setUpApplication(application);                                                                         \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
