#include "runtime/simulation/SavedGame.h"

#include "runtime/simulation/Gearing.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace skerry {

namespace {

constexpr int savedGameFormat = 1;

void collectItems(const QJsonValue& value, std::set<AssetReference>& items)
{
    if (value.isString() && value.toString().endsWith(".item.yaml"))
        items.insert({Item::kind, AssetPath(value.toString())});
    const QJsonObject members = value.toObject();
    for (const QJsonValue member : members)
        collectItems(member, items);
    const QJsonArray elements = value.toArray();
    for (const QJsonValue element : elements)
        collectItems(element, items);
}

void startWithGear(World& world, const QJsonObject& gear)
{
    world.restart();
    Actor* player = world.player();
    if (!player || gear.isEmpty())
        return;
    // A level may count on the gear that it starts the player with, so what is missing of that is added.
    gearFromJson(world, *player, gear);
    for (const StartingItem& given : world.traitsOf(*player).gear) {
        const ItemId item = itemIdOf(given.item);
        const KnownItem* known = world.items().find(item);
        const bool isCarried = std::ranges::count(player->gear.weapons, item, &CarriedWeapon::item) > 0;
        if (known && !isCarried && (known->weapon || known->item.type == ItemType::Equipment))
            giveItem(world, *player, item, given.amount);
    }
    player->health = mostHealth(world, *player);
}

} // namespace

Result<SavedGame> SavedGame::parse(const QByteArray& bytes, const QString& path)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const int format = json["skerry_save"].toInt();
    if (format > savedGameFormat)
        return Error{Text::tr("This saved game needs a newer version of the game."), path};
    if (format != savedGameFormat || json["level"].toString().isEmpty())
        return Error{Text::tr("This saved game is damaged."), path};
    return SavedGame{json["level"].toString(), json["gear"].toObject(), json["progress"].toObject()};
}

QByteArray SavedGame::toBytes() const
{
    const QJsonObject json{{"skerry_save", savedGameFormat}, {"level", level}, {"gear", gear}, {"progress", progress}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

std::vector<AssetReference> SavedGame::items() const
{
    std::set<AssetReference> found;
    collectItems(gear, found);
    collectItems(progress, found);
    return {found.begin(), found.end()};
}

QJsonObject progressOf(const World& world)
{
    QJsonObject progress;
    for (const auto& [name, system] : world.systems().asKeyValueRange()) {
        if (const QJsonObject own = system->progress(world); !own.isEmpty())
            progress[name] = own;
    }
    return progress;
}

void resumeGame(World& world, const SavedGame& game)
{
    startWithGear(world, game.gear);
    if (game.progress.isEmpty())
        return;
    for (const auto& [name, system] : world.systems().asKeyValueRange()) {
        if (game.progress.contains(name) && !system->resume(world, game.progress[name].toObject())) {
            startWithGear(world, game.gear);
            world.announce(
                {.name = events::restarted,
                 .message = Text::tr("This level has changed since the game was saved, so it starts again.")});
            return;
        }
    }
    world.announce({events::resumed});
}

Result<PlayableLevel> loadBakedLevel(const Project& project, const SavedGame& game, RuntimeRegistry registry)
{
    const AssetStore cache(project, registry.assetKinds);
    for (const AssetReference& item : game.items()) {
        if (cache.readFresh(item))
            registry.standardAssets.push_back(item);
    }
    return loadBakedLevel(project, game.level, registry);
}

} // namespace skerry
