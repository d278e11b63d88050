#pragma once

#include "editor/pipeline/CliCommand.h"
#include "editor/pipeline/Guides.h"
#include "editor/pipeline/Importer.h"
#include "runtime/simulation/RuntimeRegistry.h"

#include <QSize>

class QWidget;

namespace skerry {

struct PlayableLevel;
class Overlay;
class PlayController;
class Tool;
class Transaction;
class Workbench;

/// A mode of the viewport, such as a brush. It gets a toolbar button with the icon of its name.
struct ToolEntry {
    QString label;
    QString shortcut;
    std::function<std::unique_ptr<Tool>(Workbench&)> make;

    /// Optional settings, shown in the Tool dock while the tool is in use.
    std::function<QWidget*(Tool&, Workbench&)> makePanel{};
};

/// Something that the View menu can draw over the level, or a view mode that changes how the level is drawn.
struct OverlayEntry {
    QString label;
    std::function<std::unique_ptr<Overlay>(Workbench&)> make;
    bool isViewMode = false; ///< One at most is on.
    QString shortcut{};
};

/// An item of the Tools menu.
struct ActionEntry {
    QString label;
    std::function<void(Workbench&, QWidget* window)> run;
};

/// A dock, which stays closed until the View menu or Workbench::showDock() brings it up.
struct DockEntry {
    QString title;
    Qt::DockWidgetArea area = Qt::BottomDockWidgetArea; ///< It is a tab of the docks there. With none, it floats.

    /// Called when the dock first shows for a level. The panel is deleted before the level, and stays enabled in play.
    std::function<QWidget*(Workbench&, PlayController&)> make;

    QSize size{}; ///< Its area grows to this when it is opened.
};

struct BakeRequest {
    bool isAskedFor = false; ///< By name. Otherwise the level decides whether it wants the bake.
    bool isForced = false;
    QString quality{}; ///< Empty for the usual.
};

/// A bake beside the navmesh, which `skerry bake` and an export make when it is stale. Play never waits for one.
struct BakeStep {
    /// An empty answer says that the level does without it.
    std::function<Result<Answer>(const PlayableLevel&, const BakeRequest&, Progress&)> run;

    /// The file, relative to the project's cache, that an export takes along.
    std::function<QString(const QString& levelName)> cacheName;
};

/// Something that `skerry probe` can measure beside paths.
struct ProbeEntry {
    QList<QCommandLineOption> options;
    std::function<Result<Answer>(const CommandLine&, const EditorRegistry&)> run;
};

/// What the Problems dock offers for problems with one code.
struct FixEntry {
    QString label;
    std::function<void(const Problem&, Workbench&, QWidget* window)> run;
};

/// A plot or picture under the form of a component or of a table asset.
struct Preview {
    /// Sets one property, as the form would. `continues` is true for a further step of one gesture.
    using Edit = std::function<void(const QString& property, const std::optional<Value>& value, bool continues)>;

    QWidget* widget = nullptr;
    std::function<void(const Fields&)> show;
};

/// By component: brings the rest of an entity into step after the inspector has changed one of its properties.
using EditFollowers = QMap<QString, std::function<Entity(const Entity& before, Entity after)>>;

/// All that plugins add to the editor and its commands, beside what they add to the runtime.
struct EditorRegistry {
    /// Starts with the importers and palette entries of the runtime's own assets and components.
    explicit EditorRegistry(RuntimeRegistry runtimeRegistry);

    RuntimeRegistry runtime;

    /// By the kind of asset.
    QMap<QString, Importer> importers;

    /// What can be added to a level, by group and then by label.
    QMap<QString, QMap<QString, Entity>> palette;

    /// Scenery that only the editor shows, standing in for what a world would make of a component.
    SceneryFactories markers;

    /// By component: the lines and draggable handles that show while its entity is selected.
    QMap<QString, std::function<Guides(const Entity&, const glm::mat4& transform)>> handles;

    EditFollowers editFollowers;

    /// They add to an undo step what follows from it for other entities. `before` has those that it changed.
    QMap<QString, std::function<void(const QMap<EntityId, std::optional<Entity>>& before, const Level&, Transaction&)>>
        commitFollowers;
    /// By component, or by the kind of a table asset.
    QMultiMap<QString, std::function<Preview(const Workbench&, const Preview::Edit&)>> previews;

    QMap<QString, ToolEntry> tools;
    QMap<QString, OverlayEntry> overlays;
    QMap<QString, ActionEntry> actions;
    QMap<QString, FixEntry> fixes;
    QMap<QString, DockEntry> docks;

    /// Subcommands of `skerry`.
    QMap<QString, CliCommand> commands;
    QMap<QString, BakeStep> bakeSteps;
    QMap<QString, ProbeEntry> probes;

    /// For the status bar. They are made when a level opens, and deleted before it closes.
    QMap<QString, std::function<QWidget*(Workbench&)>> statusWidgets;

    /// By the kind of asset: takes over the editor's import of such a file, to ask the designer about it first.
    QMap<QString, std::function<void(const QString& file, Workbench&, QWidget* window)>> importDialogs;

    /// They run in the background.
    QMap<QString, std::function<Problems(const Level&, const EditorRegistry&)>> validators;

    /// The same for those that need the level's assets, which are loaded unless they are broken.
    QMap<QString, std::function<Problems(const Level&, const AssetStore&, const EditorRegistry&)>> assetValidators;

    /// By component: how many keys an entity with it can give the player.
    QMap<QString, std::function<int(const Entity&, const AssetStore&)>> keySupplies;

    void addToPalette(const QString& group, const QString& label, Entity entity);
    void addCommand(const CliCommand& command) { commands.insert(command.name, command); }

    /// The kind of asset that a file is, by its suffix. Of kinds that share one, the first by name.
    Result<QString> kindOf(const QString& path) const;
};

} // namespace skerry
