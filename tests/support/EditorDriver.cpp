#include "tests/support/EditorDriver.h"

#include <QDoubleSpinBox>
#include <QPushButton>
#include <QToolButton>

namespace skerry {

void waitFor(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 30'000))
        throw std::runtime_error("Waited in vain");
}

EditorDriver::EditorDriver(const QString& projectFolder) : m_window(testRegistry(), must(findGraphicsDriver()))
{
    m_window.show();
    if (!m_window.openProject(projectFolder))
        throw std::runtime_error("The project does not open");
    waitFor([this] { return m_window.isActiveWindow() && viewport().isExposed(); });
    waitUntilPrepared();
}

void EditorDriver::click(const QString& action)
{
    auto& found = find<QAction>(action);
    for (QObject* holder : found.associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(holder); button && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    found.trigger();
}

void EditorDriver::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

QPoint EditorDriver::pixelOf(glm::vec3 point)
{
    const glm::vec2 pixel = level().viewport.view().project(point).value();
    return (QPointF(pixel.x, pixel.y) / viewport().devicePixelRatio()).toPoint();
}

void EditorDriver::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    mouse(QTest::MousePress, from, button, modifiers);
    for (const qreal share : {0.25, 0.5, 0.75, 1.0})
        mouse(QTest::MouseMove, from + (to - from) * share, Qt::NoButton, modifiers);
    mouse(QTest::MouseRelease, to, button, modifiers);
}

void EditorDriver::mouse(QTest::MouseAction action, QPoint pixel, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers)
{
    QTest::mouseEvent(action, m_window.windowHandle(), button, modifiers,
                      m_window.mapFromGlobal(viewport().mapToGlobal(pixel)));
}

void EditorDriver::typeNumber(const QString& field, int axis, const QString& text)
{
    auto& editor = find<QWidget>(field);
    auto* box = qobject_cast<QDoubleSpinBox*>(&editor) ? qobject_cast<QDoubleSpinBox*>(&editor)
                                                       : editor.findChildren<QDoubleSpinBox*>().at(axis);
    box->selectAll();
    QTest::keyClicks(box, text + '\r');
}

void EditorDriver::select(const QStringList& ids)
{
    document().select(EntityIds(ids.begin(), ids.end()));
}

void EditorDriver::answerNextDialog(const QString& buttonText)
{
    auto* timer = new QTimer(qApp);
    timer->callOnTimeout([timer, buttonText] {
        const QWidget* dialog = QApplication::activeModalWidget();
        for (QPushButton* button : dialog ? dialog->findChildren<QPushButton*>() : QList<QPushButton*>()) {
            if (button->text().remove('&') == buttonText) {
                timer->stop();
                timer->deleteLater();
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    });
    timer->start(20);
}

void EditorDriver::waitUntilPrepared()
{
    waitFor([this] { return level().bench->isPrepared() && !level().bench->jobs().isBusy(); });
}

} // namespace skerry
