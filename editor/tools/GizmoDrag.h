#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "editor/tools/Gesture.h"
#include "editor/tools/Gizmo.h"

namespace skerry {

/// Moves, rotates or scales the selection about a gizmo's pivot.
class GizmoDrag : public Gesture {
public:
    GizmoDrag(Workbench& bench, const ToolSettings& settings, const Gizmo& gizmo, GizmoPart part,
              const Pointer& pressed);

    void drag(const Pointer& pointer) override;
    void finish(const Pointer& /*pointer*/) override { m_transaction.commit(); }
    void draw(Frame& frame) const override;

private:
    struct Start {
        EntityId id;
        Entity entity;
        glm::mat4 world;
    };

    // Each gives the change in world space, if the pointer is anywhere that makes sense.
    std::optional<glm::mat4> moveTo(const Pointer& pointer);
    std::optional<glm::mat4> moveOverSurface(const Pointer& pointer);
    std::optional<glm::mat4> rotateTo(const Pointer& pointer);
    std::optional<glm::mat4> scaleTo(const Pointer& pointer);
    glm::mat4 aboutPivot(const glm::mat3& change) const;

    Workbench& m_bench;
    const ToolSettings& m_settings;
    Gizmo m_gizmo;
    GizmoPart m_part;
    Pointer m_pressed;
    Transaction m_transaction;
    std::vector<Start> m_starts;
    QSet<EntityId> m_ignored;
    glm::vec2 m_pixel;
    QString m_readout;
};

} // namespace skerry
