#pragma once

#include "editor/tools/Tool.h"
#include "plugins/city/editor/LevelCity.h"
#include "plugins/city/runtime/VoxelScenery.h"

namespace skerry::city {

struct VoxelBrush {
    HandEdit::Mode mode = HandEdit::Mode::Add;
    int size = 2;
    bool round = false;

    static PropertyTable<VoxelBrush> table();
};

/// Adds, carves and paints the voxels of whichever city or voxel object is under the pointer.
class VoxelTool : public Tool {
public:
    explicit VoxelTool(Workbench& bench) : m_bench(bench), m_memory(memoryOf<Memory>(bench)) {}

    const Fields& settings() const { return m_memory->settings; }
    void set(const QString& property, const std::optional<Value>& value);

    /// Those of what was last pointed at; null if the level has no voxels.
    Substances::Handle substances() const;
    QString material() const;
    void chooseMaterial(const QString& name);

    /// Called when a setting, the material, or the choice of materials has changed.
    std::function<void()> changed;

    bool hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool keyPress(int key, Qt::KeyboardModifiers modifiers) override;
    void draw(Frame& frame) override;
    QString hint() const override;

private:
    struct Memory {
        Fields settings;
        QString material = "wall_1";
    };

    struct Target {
        EntityId entity;
        VoxelScenery::Handle scenery;
    };

    VoxelBrush brush(Qt::KeyboardModifiers modifiers) const;
    void retarget(const Ray& ray);
    void aim(const Pointer& pointer);
    void dab(const Box& voxels, const VoxelBrush& with);
    void notify() const;

    Workbench& m_bench;
    std::shared_ptr<Memory> m_memory;
    Target m_target;             ///< As it was before the stroke, so that a stroke never builds on itself.
    std::optional<Box> m_aimed;  ///< In the target's voxels.
    std::optional<Box> m_latest; ///< Dab of this stroke.
    std::optional<Transaction> m_stroke;
};

} // namespace skerry::city
