#pragma once

#include "editor/pipeline/Importer.h"
#include "runtime/simulation/RuntimeRegistry.h"

namespace skerry {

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

    /// They run in the background.
    QMap<QString, std::function<Problems(const Level&, const EditorRegistry&)>> validators;

    /// By component: how many keys an entity with it can give the player.
    QMap<QString, std::function<int(const Entity&)>> keySupplies;

    void addToPalette(const QString& group, const QString& label, Entity entity);

    /// The kind of asset that a file is, by its suffix.
    Result<QString> kindOf(const QString& path) const;
};

} // namespace skerry
