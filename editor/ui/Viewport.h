#pragma once

#include "editor/tools/EditorCamera.h"
#include "editor/tools/LevelDisplay.h"
#include "editor/tools/MoveGizmo.h"
#include "editor/tools/NavMeshOverlay.h"
#include "editor/tools/Tool.h"
#include "runtime/render/RenderWindow.h"

#include <QElapsedTimer>

class QKeyEvent;
class QMouseEvent;

namespace skerry {

/// The editing view of a level: turns a window's events into camera moves, selection and gizmo drags.
class Viewport : public QObject {
public:
    Viewport(Workbench& bench, RenderWindow& window);
    ~Viewport() override;

    /// While a game has the window, the viewport neither draws nor listens.
    void setActive(bool isActive);
    void setNavMeshShown(bool isShown);

    /// By its name in the registry; empty for selecting and transforming.
    void setTool(const QString& name);
    Tool* tool() const { return m_tool.get(); }

    View view() const { return {m_camera.camera(), m_window.pixelSize()}; }
    const MoveGizmo& gizmo() const { return m_gizmo; }

    /// Frames the whole level if nothing is selected.
    void frameSelection();

    /// Adds an entity on the surface in the middle of the view, and selects it.
    void place(Entity entity);

    /// Ends a drag that is under way, leaving the level as it was.
    void cancelDrag();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Frame draw(glm::vec2 size);
    void followPreparation();
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void handleKey(const QKeyEvent& event);
    void focusOnSurface();
    void fly();
    void setMoving(bool isMoving);

    Workbench& m_bench;
    RenderWindow& m_window;
    EditorCamera m_camera;
    LevelDisplay m_display;
    MoveGizmo m_gizmo;
    NavMeshOverlay m_navMeshOverlay;
    std::unique_ptr<Tool> m_tool;
    bool m_isActive = false;
    bool m_showsNavMesh = false;
    int m_rehearsedAssets = -1;
    std::optional<Frame> m_rehearsal;

    glm::vec2 m_lastPixel{};
    QSet<int> m_heldKeys;
    QTimer m_flightTimer;
    QElapsedTimer m_flightClock;
};

} // namespace skerry
