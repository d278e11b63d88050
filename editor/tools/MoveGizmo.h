#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "editor/tools/View.h"

namespace skerry {

/// Moves the selection: along an axis by its arrows, or over the ground by its centre. One drag is one undo step.
class MoveGizmo {
public:
    enum class Handle : uint8_t { X, Y, Z, Ground };

    explicit MoveGizmo(Workbench& bench) : m_bench(bench) {}

    void draw(Frame& frame) const;

    /// Where a handle can be grabbed; nothing while nothing is selected.
    std::optional<glm::vec3> gripOf(Handle handle, const View& view) const;

    /// Says whether that changed the look.
    bool hover(const View& view, glm::vec2 pixel);

    /// Says whether a handle is there.
    bool beginDrag(const View& view, glm::vec2 pixel);
    void drag(const View& view, glm::vec2 pixel, bool snaps);
    void endDrag();
    void cancelDrag() { m_drag.reset(); }
    bool isDragging() const { return m_drag != nullptr; }

private:
    struct Drag {
        explicit Drag(Document& document);

        Transaction transaction;
        glm::vec3 pivot{};
        glm::vec3 grabbed{};
        glm::vec2 pressedPixel{};
        bool hasMoved = false;
        QMap<EntityId, glm::vec3> startPositions; ///< In the world, of those whose parents do not move too.
        QSet<EntityId> moving;
    };

    std::optional<glm::vec3> pivot() const;
    std::optional<Handle> handleAt(const View& view, glm::vec2 pixel) const;
    std::optional<glm::vec3> pointUnder(const Ray& ray) const;

    Workbench& m_bench;
    std::optional<Handle> m_active;
    std::unique_ptr<Drag> m_drag;
    MeshHandle m_rod = makeCylinder(8);
    MeshHandle m_cone = makeCylinder(12, 0);
    MaterialHandle m_material = makePlainMaterial(Layer::Overlay);
};

/// To the millimetre, which keeps level files short.
glm::vec3 tidied(glm::vec3 position);

} // namespace skerry
