#pragma once

#include "editor/document/Workbench.h"
#include "editor/tools/Tool.h"
#include "plugins/rules/runtime/Link.h"

namespace skerry {

/// Draws every link as an arrow from its source to its target, and names those of the selection.
class LinkOverlay : public Overlay {
public:
    explicit LinkOverlay(Workbench& bench);
    void draw(Frame& frame) override;

private:
    void follow(const EntityIds& ids);

    Workbench& m_bench;
    QMap<EntityId, std::vector<LevelLink>> m_links; ///< By owner.
    QObject m_connections;
};

/// Where arrows meet an entity.
glm::vec3 linkAnchor(const Workbench& bench, const EntityId& entity);

/// Returns its highest point.
glm::vec3 drawLinkArrow(Frame& frame, glm::vec3 from, glm::vec3 to, glm::vec4 color, bool isDashed = false);

/// Such as "Entered → Open gate, after 2 s".
QString describe(const Link& link);

} // namespace skerry
