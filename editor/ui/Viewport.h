#pragma once

#include "editor/tools/SelectTool.h"
#include "editor/ui/CameraControls.h"
#include "runtime/render/RenderWindow.h"

class QDropEvent;
class QKeyEvent;
class QMimeData;
class QSinglePointEvent;

namespace skerry {

/// Where in the level something was dropped.
struct DropSpot {
    glm::vec3 position{};
    EntityId entity; ///< The one under the pointer, if any.
    Ray ray;
};

/// The editing view of a level: draws it, and hands a window's events to the camera and the tool.
class Viewport : public QObject {
    Q_OBJECT

public:
    enum class Mode : uint8_t {
        Editing,
        Watching, ///< A game draws, but through the editor's camera.
        Off       ///< A game has the window.
    };

    Viewport(Workbench& bench, RenderWindow& window, const ToolSettings& settings);
    ~Viewport() override;

    void setMode(Mode mode);

    /// By its name in the registry; empty for selecting and transforming.
    void setTool(const QString& name);
    Tool& tool() { return m_tool ? *m_tool : m_selectTool; }
    const SelectTool& selectTool() const { return m_selectTool; }
    const LevelDisplay& display() const { return m_display; }

    /// An overlay or a view mode, by its name in the registry.
    void setOverlayShown(const QString& name, bool isShown);
    void drawOverlays(Frame& frame) const;

    View view() const { return {m_camera.camera(), m_window.pixelSize()}; }
    const EditorCamera& camera() const { return m_camera; }
    void moveCamera(const std::function<void(EditorCamera&)>& move);

    /// Frames the whole level if nothing is selected.
    void frameSelection();

    /// The surface in the middle of the view.
    glm::vec3 spotInView() const;

    /// Adds an entity, by default in the middle of the view, and selects it.
    void place(Entity entity, std::optional<glm::vec3> position = std::nullopt);

    /// Ends a drag that is under way, leaving the level as it was.
    void cancelDrag();

Q_SIGNALS:
    /// For files, and for types that start with "application/x-skerry-".
    void dropped(const QMimeData& data, const skerry::DropSpot& spot);
    void clickedWhileWatching(const skerry::Ray& ray);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Frame draw(glm::vec2 size);
    void followPreparation();
    void handlePointer(const QSinglePointEvent& event);
    void handleKey(QKeyEvent& event);
    void handleDrop(QDropEvent& event);
    DropSpot spotAt(glm::vec2 pixel) const;
    void focusOnSurface();
    void redraw(bool isMoving = false);

    Workbench& m_bench;
    RenderWindow& m_window;
    const ToolSettings& m_settings;
    Mode m_mode = Mode::Editing;
    EditorCamera m_camera;
    CameraControls m_controls;
    LevelDisplay m_display;
    SelectTool m_selectTool;
    std::unique_ptr<Tool> m_tool;
    std::map<QString, std::unique_ptr<Overlay>> m_overlays;

    std::optional<Pointer> m_pressed; ///< Where the pointer is, while the tool has a gesture under way.
    float m_pressure = 1;
    QTimer m_holdTimer;
    QElapsedTimer m_holdClock;
    std::optional<glm::vec3> m_dropPreview;

    int m_rehearsedAssets = -1;
    std::optional<Frame> m_rehearsal;
};

} // namespace skerry
