#include "plugins/animation/runtime/ClipMap.h"

#include "plugins/animation/runtime/NameWords.h"

namespace skerry {

namespace {

struct ClipRule {
    Motion action;
    const char* phrases; ///< Best first. A name must have all the stems of a phrase.
    std::vector<Motion> standIns{};
};

const ClipRule& ruleOf(Motion action)
{
    using enum Motion;
    static const std::array<ClipRule, motionCount> rules{{
        {Idle, "idle,breath,stand,static"},
        {Walk, "walk", {Run, Sprint}},
        {Run, "run,jog", {Sprint, Walk}},
        {Sprint, "sprint,run fast", {Run, Walk}},
        {Back, "run back,walk back,back", {Run, Walk, Sprint}},
        {StrafeLeft, "strafe left,run left,walk left", {Run, Walk, Sprint}},
        {StrafeRight, "strafe right,run right,walk right", {Run, Walk, Sprint}},
        {Crouch, "crouch idle,crouch,duck"},
        {Sneak, "sneak,crouch walk,crouch fwd,crouch forward", {Walk, Run, Sprint}},
        {Jump, "jump start,jump up,jump", {Fall}},
        {Fall, "fall,jump idle,jump loop,jump air", {Jump}},
        {Land, "land,jump land"},
        {Draw, "draw,bow aim"},
        {Release, "release,bow shoot,bow fire", {Draw}},
        {Aim, "pistol aim,1h aim,aim,holding right", {AimRifle}},
        {Shoot, "pistol shoot,1h shoot,shoot,fire", {Aim, ShootRifle, AimRifle}},
        {AimRifle, "rifle aim,2h aim,rifle idle,holding both", {Aim}},
        {ShootRifle, "rifle shoot,2h shoot,rifle fir,both shoot", {AimRifle, Shoot, Aim}},
        {Reload, "reload"},
        {Strike, "strike,attack,slash,punch,swing,bite"},
        {Throw, "throw,toss", {Strike}},
        {Hurt, "hurt,hit,damage,flinch"},
        {Die, "die,death,dying,dead"},
        {Rise, "rise,lie stand up,get up,revive,resurrect,awaken", {Die}},
    }};
    return rules[static_cast<size_t>(action)];
}

/// "Jump_Idle" is not idling, and "Walking_Backwards" is not walking.
bool isAboutSomethingElse(const NameWords& name, const QStringList& phrase)
{
    static const QStringList subjects{"jump",  "sit",   "lie",  "crouch", "strafe", "pose",
                                      "block", "dodge", "swim", "climb",  "spell"};
    const bool goesBack = name.hasStem(u"back") && name.hasAnyStem({"walk", "run"});
    return (goesBack && !phrase.contains("back")) || std::ranges::any_of(subjects, [&](const QString& subject) {
               return name.hasStem(subject) && !phrase.contains(subject);
           });
}

const Clip* guessClip(const Rig& rig, const std::vector<NameWords>& names, Motion action)
{
    for (const QString& phrase : QString(ruleOf(action).phrases).split(',')) {
        const QStringList stems = phrase.split(' ');
        std::optional<size_t> best;
        for (size_t clip = 0; clip < names.size(); ++clip) {
            const bool fits =
                std::ranges::all_of(stems, [&](const QString& stem) { return names[clip].hasStem(stem); });
            if (fits && !isAboutSomethingElse(names[clip], stems) &&
                (!best || names[clip].count() < names[*best].count()))
                best = clip;
        }
        if (best)
            return &rig.clips[*best];
    }
    return nullptr;
}

} // namespace

ClipMap::ClipMap(const Rig& rig, std::span<const ClipChoice> choices)
{
    std::vector<NameWords> names;
    names.reserve(rig.clips.size());
    for (const Clip& clip : rig.clips)
        names.emplace_back(clip.name);
    for (size_t action = 0; action < motionCount; ++action)
        m_clips[action] = guessClip(rig, names, static_cast<Motion>(action));
    for (const ClipChoice& choice : choices) {
        if (const Clip* clip = findNamedClip(rig, choice.clip))
            m_clips[static_cast<size_t>(choice.action)] = clip;
    }
}

Motion ClipMap::standInFor(Motion action) const
{
    if (clipOf(action))
        return action;
    for (const Motion other : ruleOf(action).standIns) {
        if (clipOf(other))
            return other;
    }
    return Motion::Idle;
}

const Clip* findNamedClip(const Rig& rig, const QString& name)
{
    const auto found = std::ranges::find(rig.clips, name, &Clip::name);
    return found == rig.clips.end() ? nullptr : &*found;
}

bool isGait(Motion motion)
{
    return (motion >= Motion::Walk && motion <= Motion::StrafeRight) || motion == Motion::Sneak;
}

bool repeats(Motion motion)
{
    return motion <= Motion::Sneak || motion == Motion::Fall;
}

} // namespace skerry
