#pragma once

#include "runtime/scene/Scenery.h"
#include "runtime/simulation/Presenter.h"
#include "runtime/simulation/System.h"

namespace skerry {

struct PlayableLevel;

struct Tally {
    int done = 0;
    int total = 0;
};

/// All that plugins add to the runtime. Everything goes by a stable name, so the order of registering never matters.
struct RuntimeRegistry {
    /// Starts with the runtime's own components, assets and commands.
    RuntimeRegistry();

    ComponentCatalog components;
    QMap<QString, AssetKind> assetKinds;
    SceneryFactories scenery;
    QMap<std::pair<Phase, QString>, std::function<std::unique_ptr<System>(World&)>> systems;
    QMap<QString, std::function<void(World&, const Command&)>> commands;
    QMap<QString, std::function<std::unique_ptr<Presenter>()>> presenters;

    /// The events that systems listen for and that a designer may fire, as a start state does.
    std::vector<QLatin1String> levelEvents;

    /// Goals that one plugin keeps and another's rules count, such as "puzzles".
    QMap<QString, std::function<Tally(const World&)>> tallies;

    /// They read from the cache the bakes that a level can be played without, such as its light, if those are fresh.
    QMap<QString, std::function<void(const PlayableLevel&)>> bakeLoaders;

    /// Loaded for every level, whether it names them or not.
    std::vector<AssetReference> standardAssets;

    template <typename T>
    void addTableAsset(const QString& label)
    {
        assetKinds.insert(T::kind, tableAssetKind<T>(label));
    }

    template <typename T>
    void addComponent(const SceneryFactory& makeScenery = {})
    {
        components.insert(typeOf<T>().name, &typeOf<T>());
        if (makeScenery)
            scenery.insert(typeOf<T>().name, makeScenery);
    }

    template <typename T>
    void addAssetKind()
    {
        assetKinds.insert(T::kind, assetKindOf<T>());
    }

    /// `T` has a `name`, and is made from the world if it needs to read the level.
    template <typename T>
    void addSystem(Phase phase)
    {
        systems.insert({phase, T::name}, [](World& world) {
            if constexpr (std::is_constructible_v<T, World&>)
                return std::make_unique<T>(world);
            else
                return std::make_unique<T>();
        });
    }

    template <typename T>
    void addPresenter(const QString& name)
    {
        presenters.insert(name, [] { return std::make_unique<T>(); });
    }
};

} // namespace skerry
