#pragma once

#include "editor/tools/Sketching.h"
#include "editor/tools/Tool.h"
#include "plugins/terrain/editor/TerrainEdit.h"

namespace skerry {

/// What the terrain tools share: settings and a list to choose from, which a panel can show, and marks on the ground.
class TerrainTool : public Tool {
public:
    struct Option {
        QString label;
        QString icon{};
        std::optional<glm::vec3> color{};

        bool operator==(const Option&) const = default;
    };

    explicit TerrainTool(Workbench& bench) : m_bench(bench) {}

    virtual std::vector<Option> options() const = 0;
    virtual const ComponentType& settingsType() const = 0;

    /// Those that matter with the chosen option.
    virtual QStringList relevantSettings() const { return settingsType().propertyNames(); }

    /// Those that keyPress() uses. The panel passes them on, wherever the focus is.
    virtual QList<Qt::Key> keys() const { return {}; }

    int chosen() const { return m_memory->chosen; }
    void choose(int option);

    virtual Fields settings() const { return m_memory->settings; }

    /// No value resets it.
    virtual void set(const QString& property, const std::optional<Value>& value);

    /// Takes over the option and settings that the last tool of this name left with the open level.
    void recall(const QString& name);

    /// Called when the chosen option or a setting has changed.
    std::function<void()> changed;

protected:
    /// The current terrain, unless it has damaged tiles that an edit would overwrite.
    std::optional<LevelTerrain> editableTerrain() const;

    /// Says what is in the way if there is no editable terrain.
    QString hintOr(const QString& usage) const;

    /// The points are in the terrain's space.
    static void drawOn(Frame& frame, const LevelTerrain& terrain, std::vector<glm::vec3> points, glm::vec4 color);

    Workbench& bench() const { return m_bench; }

private:
    struct Memory {
        int chosen = 0;
        Fields settings;
    };

    Workbench& m_bench;
    std::shared_ptr<Memory> m_memory = std::make_shared<Memory>();
};

} // namespace skerry
