#include "plugins/characters/editor/CharactersEditor.h"

#include "plugins/characters/runtime/CharacterPresenter.h"
#include "runtime/scene/ModelScenery.h"

namespace skerry {

namespace {

class StandingCharacter : public ModelScenery {
public:
    using ModelScenery::ModelScenery;

    void draw(Frame& frame) const override
    {
        if (frame.sees(bounds()))
            drawCharacter(frame, model(), {transform()});
    }
};

template <typename T>
std::shared_ptr<const Scenery> makeStandingCharacter(const SceneryRequest& request)
{
    const Placed<T> placed{{}, request.entity.get<T>(), request.transform};
    const auto model = request.assets.find<Model>(placed.component.model);
    if (!model)
        return nullptr;
    return std::make_shared<const StandingCharacter>(
        model, placed.component.modelTransform(*model, placed.position(), placed.yaw()), false);
}

Problems checkPlayerStarts(const Level& level, const EditorRegistry& /*registry*/)
{
    const auto player = findPlayerEntity(level);
    if (!player)
        return {{Severity::Warning, {}, {Text::tr("There is no player start, so the player begins at the origin.")}}};
    Problems problems;
    for (const auto& start : level.all<PlayerStart>()) {
        if (start.id != player) {
            problems.push_back({Severity::Warning,
                                start.id,
                                {Text::tr("This player start is not used: the player begins at '%1'.")
                                     .arg(level.displayName(*player))}});
        }
    }
    return problems;
}

} // namespace

void addCharactersEditor(EditorRegistry& registry)
{
    const QString group = Text::tr("Characters");
    registry.addToPalette(group, Text::tr("Player start"), entityWith<PlayerStart>());
    const std::array roles{std::pair("enemy", Text::tr("Enemy")), std::pair("boss", Text::tr("Boss")),
                           std::pair("neutral", Text::tr("Villager")), std::pair("ally", Text::tr("Ally"))};
    for (const auto& [role, label] : roles)
        registry.addToPalette(group, label, entityWith<PlacedCharacter>({{"role", QString(role)}}));

    registry.markers.insert(typeOf<PlayerStart>().name, makeStandingCharacter<PlayerStart>);
    registry.markers.insert(typeOf<PlacedCharacter>().name, makeStandingCharacter<PlacedCharacter>);
    registry.validators.insert("player_starts", checkPlayerStarts);
}

} // namespace skerry
