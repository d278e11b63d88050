#include "runtime/simulation/LevelNavigation.h"

#include "runtime/simulation/CharacterTraits.h"
#include "runtime/simulation/PlayableLevel.h"

#include <glm/gtc/matrix_transform.hpp>

namespace skerry {

namespace {

Agility jumperOf(const Level& level)
{
    const Entity player = level.entities.value(findPlayerEntity(level).value_or(EntityId()));
    const CharacterTraits traits = player.has<PlacedCharacter>() && !player.has<PlayerStart>()
                                       ? player.get<PlacedCharacter>().traits()
                                       : player.get<PlayerStart>().traits();
    // Links are flown under ordinary gravity, where this speed covers the same ground.
    return {true, traits.jumpHeight, traits.speed * std::sqrt(gravity / traits.fallAcceleration)};
}

} // namespace

MarkedBox markedBoxOf(const Placed<NavVolume>& volume)
{
    const glm::mat4 box = glm::scale(volume.transform, volume.component.size / 2.0F);
    const bool isFlat = std::abs(glm::determinant(box)) < 1e-12F;
    return {Bounds{glm::vec3(-1), glm::vec3(1)}.transformed(box), isFlat ? glm::mat4(0) : glm::inverse(box),
            volume.component.effect == NavVolume::Effect::Block ? uint8_t{0} : areaCosting(volume.component.cost)};
}

std::vector<PlacedLink> leapsOf(const Placed<NavLink>& link)
{
    const glm::vec3 to = transformPoint(link.transform, link.component.to);
    std::vector<PlacedLink> leaps{{link.id, {link.position(), to, link.component.rise}}};
    if (link.component.isTwoWay)
        leaps.push_back({link.id, {to, link.position(), link.component.rise}});
    return leaps;
}

Placed<NavSettings> navSettingsOf(const Level& level)
{
    if (const auto areas = level.all<NavSettings>(); !areas.empty())
        return areas.front();
    return {{}, {}, level.worldTransform(findPlayerEntity(level).value_or(EntityId()))};
}

NavPlan navPlanOf(const Level& level, const Stage& stage)
{
    const Placed<NavSettings> settings = navSettingsOf(level);
    NavInput input{stage.solids(), settings.component, navAreaAround(settings.position(), settings.component),
                   jumperOf(level)};
    for (const auto& volume : level.all<NavVolume>())
        input.volumes.push_back(markedBoxOf(volume));
    for (const auto& link : level.all<NavLink>())
        std::ranges::copy(leapsOf(link), std::back_inserter(input.links));
    return planNavMesh(input);
}

} // namespace skerry
