#include "plugins/animation/editor/LookProblems.h"

#include "runtime/simulation/Archetype.h"
#include "runtime/simulation/NeededAssets.h"

namespace skerry {

namespace {

struct Lack {
    const char* code;
    QString message;
};

/// The others are variations, which their stand-ins play well.
constexpr std::array essentialMotions{
    Motion::Idle,   Motion::Walk,   Motion::Run,  Motion::Sprint, Motion::StrafeLeft, Motion::StrafeRight,
    Motion::Crouch, Motion::Jump,   Motion::Fall, Motion::Land,   Motion::Draw,       Motion::Shoot,
    Motion::Reload, Motion::Strike, Motion::Hurt, Motion::Die,    Motion::Rise};

void findModelLacks(const Puppet& puppet, const LookTraits& look, std::vector<Lack>& lacks)
{
    const QString model = look.model.text();
    for (const ClipChoice& choice : look.clips) {
        if (!choice.clip.isEmpty() && !findNamedClip(puppet.rig(), choice.clip))
            lacks.push_back({"unknown_clip", Text::tr("%1 has no clip named '%2'.").arg(model, choice.clip)});
    }
    for (const QString& bone : {look.rightHandBone, look.leftHandBone, look.headBone, look.torsoBone}) {
        if (!bone.isEmpty() && findNode(puppet.model(), bone) < 0)
            lacks.push_back({"unknown_bone", Text::tr("%1 has no bone named '%2'.").arg(model, bone)});
    }
    QStringList missing;
    for (const Motion motion : essentialMotions) {
        // Listing an action with no clip is how a designer accepts its stand-in.
        if (!puppet.clips().clipOf(motion) &&
            std::ranges::find(look.clips, motion, &ClipChoice::action) == look.clips.end())
            missing << motionNames()[static_cast<int>(motion)];
    }
    if (!missing.isEmpty())
        lacks.push_back(
            {"missing_clip", Text::tr("%1 has no clip for %2, so stand-ins play. Choose clips in its preview.")
                                 .arg(model, missing.join(", "))});
}

std::vector<Lack> lacksOf(const LookTraits& look, const AssetStore& assets, PuppetStore& puppets)
{
    std::vector<Lack> lacks;
    if (const auto puppet = puppets.puppetFor(assets.find<Model>(look.model), look);
        puppet && !assets.hasFailed({Model::kind, look.model}))
        findModelLacks(*puppet, look, lacks);

    QStringList silent;
    for (const auto& [name, sound] : {std::pair("step_sound", look.stepSound),
                                      {"jump_sound", look.jumpSound},
                                      {"land_sound", look.landSound},
                                      {"crouch_sound", look.crouchSound},
                                      {"strike_sound", look.strikeSound},
                                      {"hurt_sound", look.hurtSound},
                                      {"death_sound", look.deathSound},
                                      {"rise_sound", look.riseSound}}) {
        if (sound.isEmpty())
            silent << name;
    }
    if (std::ranges::any_of(look.clipEvents,
                            [](const ClipEvent& cue) { return cue.event == Cue::Sound && cue.sound.isEmpty(); }))
        silent << "clip_events";
    if (!silent.isEmpty())
        lacks.push_back({"missing_sound", Text::tr("No sound is chosen for %1.").arg(silent.join(", "))});
    return lacks;
}

} // namespace

Problems findLookProblems(const Level& level, const AssetStore& assets, const RuntimeRegistry& registry,
                          PuppetStore& puppets)
{
    Problems problems;
    QSet<QString> said;
    const auto check = [&](const LookTraits& look, const EntityId& entity, const AssetPath& archetype) {
        for (const Lack& lack : lacksOf(look, assets, puppets)) {
            if (said.contains(lack.message))
                continue;
            said.insert(lack.message);
            problems.push_back({Severity::Warning,
                                entity,
                                {archetype.isEmpty() ? lack.message : archetype.text() + ": " + lack.message},
                                lack.code,
                                archetype.text()});
        }
    };

    const AssetUses uses = gatherAssets(level, registry, assets);
    for (const auto& [reference, use] : uses.asKeyValueRange()) {
        if (const auto archetype =
                reference.kind == Archetype::kind ? assets.findTable<Archetype>(reference.path) : nullptr)
            check(*archetype, use.entity, reference.path);
    }
    // Crowds are mostly copies.
    std::vector<std::pair<const ComponentType*, Fields>> checked;
    for (const auto& [id, entity] : level.entities.asKeyValueRange()) {
        for (const auto& [component, fields] : entity.components.asKeyValueRange()) {
            const ComponentType* type = registry.components.value(component);
            if (!type || !hasLook(*type) || std::ranges::find(checked, std::pair(type, fields)) != checked.end())
                continue;
            if (constexpr size_t mostRemembered = 64; checked.size() < mostRemembered)
                checked.emplace_back(type, fields);
            check(lookOf(*type, fields, assets), id, {});
        }
    }
    return problems;
}

} // namespace skerry
