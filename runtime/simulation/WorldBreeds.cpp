#include "runtime/simulation/Archetype.h"
#include "runtime/simulation/World.h"

// Traits that are added in play. Which there are is state; the traits themselves are a cache of it.

namespace skerry {

namespace {

CharacterTraits risenForm(CharacterTraits traits)
{
    traits.role = Role::Enemy;
    traits.tint *= glm::vec3(0.45F, 0.85F, 0.4F);
    traits.voicePitch *= 0.75F;
    traits.purpose = Purpose::Wander;
    traits.destination = {};
    // It has dropped these once.
    traits.carries = traits.drops = {};
    return traits;
}

} // namespace

TraitsId World::traitsFor(const Breed& breed)
{
    std::vector<Breed>& breeds = m_state.breeds;
    const auto index = static_cast<size_t>(std::ranges::find(breeds, breed) - breeds.begin());
    if (index == breeds.size()) {
        breeds.push_back(breed);
        addBreed(breed);
    }
    return m_breedTraits[index].second;
}

void World::addBreed(const Breed& breed)
{
    const auto read = [breed](const World& world) {
        if (breed.isRisen)
            return risenForm(world.m_traits[static_cast<size_t>(breed.risenFrom)].traits);
        Fields own =
            breed.component.isEmpty() ? Fields() : world.level().entities[breed.source].fieldsOf(breed.component);
        own.remove("table");
        own.insert("archetype", breed.archetype.text());
        return tableOf<Archetype>().read(withArchetype(breed.component, own, world.assets())).traits();
    };
    m_breedTraits.emplace_back(breed, addTraits(breed.source, read));
}

void World::restoreBreeds()
{
    // Those that the two have in common stay, among them any from the world's making.
    const auto firstOther =
        std::ranges::mismatch(m_breedTraits, m_state.breeds, {}, &std::pair<Breed, TraitsId>::first).in1;
    if (firstOther != m_breedTraits.end()) {
        m_traits.resize(static_cast<size_t>(firstOther->second));
        m_breedTraits.erase(firstOther, m_breedTraits.end());
    }
    for (const Breed& breed : std::span(m_state.breeds).subspan(m_breedTraits.size()))
        addBreed(breed);
}

} // namespace skerry
