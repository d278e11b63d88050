#pragma once

#include "plugins/terrain/editor/TerrainTool.h"

namespace skerry {

/// The paths of a selected terrain, with a handle on each point.
Guides pathGuides(const Entity& entity, const glm::mat4& transform);

/// Draws and reshapes the paths of a terrain. Its first option begins a new path, and the others are the paths there
/// are.
class PathTool : public TerrainTool {
public:
    using TerrainTool::TerrainTool;

    std::vector<Option> options() const override;
    const ComponentType& settingsType() const override { return typeOf<GroundPath>(); }
    QStringList relevantSettings() const override { return {"width", "shoulder", "layer"}; }

    /// With a path chosen, these are its own.
    Fields settings() const override;
    void set(const QString& property, const std::optional<Value>& value) override;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { m_edit.reset(); }
    bool keyPress(int key, Qt::KeyboardModifiers modifiers) override;
    void draw(Frame& frame) override;
    QString hint() const override;

private:
    struct PointIndex {
        size_t path = 0;
        size_t point = 0;
    };

    Rows pathRows() const;
    std::optional<size_t> chosenPath(const Rows& paths) const;
    static std::optional<PointIndex> pointUnder(const Pointer& pointer, const LevelTerrain& terrain);
    PointIndex addPoint(Rows& paths, glm::vec3 point) const;
    void store(const Rows& paths);

    std::optional<TerrainEdit> m_edit;
    std::optional<PointIndex> m_held;
};

} // namespace skerry
