#include "plugins/rules/editor/RulesEditor.h"

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "editor/tools/StandardTools.h"
#include "plugins/rules/editor/LinkOverlay.h"
#include "plugins/rules/editor/LinkProblems.h"
#include "plugins/rules/editor/LinkTool.h"
#include "plugins/rules/editor/RuleMarkers.h"
#include "plugins/rules/runtime/Checkpoints.h"
#include "plugins/rules/runtime/Counting.h"
#include "plugins/rules/runtime/Gates.h"
#include "plugins/rules/runtime/Perils.h"
#include "plugins/rules/runtime/Platforms.h"
#include "plugins/rules/runtime/Triggers.h"
#include "runtime/simulation/CharacterTraits.h"

namespace skerry {

namespace {

int keysIn(const Level& level, const AssetStore& assets, const EditorRegistry& registry)
{
    int keys = 0;
    for (const Entity& entity : level.entities) {
        for (const auto& [component, count] : registry.keySupplies.asKeyValueRange())
            keys += entity.components.contains(component) ? count(entity, assets) : 0;
    }
    return keys;
}

bool hasBoss(const Level& level)
{
    return std::ranges::any_of(level.entities, [](const Entity& entity) {
        const auto isBoss = [](const Fields& fields) { return fields.value("role") == Value(QString("boss")); };
        return std::ranges::any_of(entity.components, isBoss);
    });
}

Problems checkRules(const Level& level, const AssetStore& assets, const EditorRegistry& registry)
{
    const auto allRules = level.all<Rules>();
    if (allRules.empty())
        return {};
    const auto& [id, rules, transform] = allRules.front();
    Problems problems;
    const std::vector<LevelLink> links = linksOf(level);
    const bool isWonByLink = std::ranges::any_of(links, [](const LevelLink& link) {
        return link.action == LinkAction::Win || link.action == LinkAction::LoadLevel;
    });
    const auto addUnless = [&, &culprit = id](bool isWell, const QString& code, const QString& message) {
        if (!isWell && !isWonByLink)
            problems.push_back({Severity::Unwinnable, culprit, {message}, code});
    };
    // What a link gives may be a key.
    const int keys = keysIn(level, assets, registry);
    if (keys + std::ranges::count(links, LinkAction::GiveItem, &LevelLink::action) < rules.keys && !isWonByLink) {
        const QString message = Text::tr("The level cannot be won: it has %1 of the %2 keys that the rules ask for.")
                                    .arg(keys)
                                    .arg(rules.keys);
        problems.push_back({Severity::Unwinnable, id, {message}, "too_few_keys", QString::number(keys)});
    }
    addUnless(rules.win != WinCondition::Boss || hasBoss(level), "no_boss",
              Text::tr("The level cannot be won: the rules ask for a boss, and there is none."));
    addUnless(rules.win != WinCondition::Puzzles || std::ranges::any_of(level.entities, isPuzzle), "no_puzzles",
              Text::tr("The level cannot be won: the rules ask for puzzles, and there are none."));
    addUnless(rules.win != WinCondition::Links, "no_winning_link",
              Text::tr("The level cannot be won: no link has the action 'win' or 'load_level'."));
    for (const auto& other : std::span(allRules).subspan(1)) {
        const QString message =
            Text::tr("These rules are not used: the level follows '%1'.").arg(level.displayName(id));
        problems.push_back({Severity::Warning, other.id, {message}, unusedComponentCode, typeOf<Rules>().name});
    }
    return problems;
}

FixEntry settingFix(const QString& label, const QString& property, Value (*valueFor)(const Problem&))
{
    return {label, [=](const Problem& problem, Workbench& bench, QWidget*) {
                Transaction transaction(bench.document(), label);
                if (transaction.set(problem.entity, typeOf<Rules>().name, property, valueFor(problem)))
                    transaction.commit();
            }};
}

void removeLink(const Problem& problem, Workbench& bench, QWidget* /*window*/)
{
    const QString component = typeOf<Wiring>().name;
    const Fields wiring = bench.document().level().entities.value(problem.entity).fieldsOf(component);
    Rows rows = std::get<Rows>(wiring.value("links", Rows()));
    if (problem.subject.toInt() >= std::ssize(rows))
        return;
    rows.erase(rows.begin() + problem.subject.toInt());
    Transaction transaction(bench.document(), Text::tr("Remove Link"));
    if (transaction.set(problem.entity, component, "links", rows))
        transaction.commit();
}

void addRulesPalette(EditorRegistry& registry)
{
    const auto wired = [](Entity entity) {
        entity.components.insert(typeOf<Wiring>().name, {});
        return entity;
    };
    const QString group = Text::tr("Rules");
    registry.addToPalette(Text::tr("World"), Text::tr("Rules"), entityWith<Rules>());
    registry.addToPalette(group, Text::tr("Checkpoint"), entityWith<Checkpoint>());
    registry.addToPalette(group, Text::tr("Counter"), wired(entityWith<Counter>()));
    registry.addToPalette(group, Text::tr("Gate"), entityWith<Gate>());
    registry.addToPalette(group, Text::tr("Kill volume"), entityWith<KillVolume>());
    registry.addToPalette(group, Text::tr("Locked gate"), entityWith<Gate>({{"keys", 1}}));
    registry.addToPalette(group, Text::tr("Moving platform"), entityWith<Platform>());
    registry.addToPalette(group, Text::tr("Timer"), wired(entityWith<LevelTimer>()));
    registry.addToPalette(group, Text::tr("Trigger"), wired(entityWith<TriggerVolume>()));
}

} // namespace

void addRulesEditor(EditorRegistry& registry)
{
    addRulesPalette(registry);
    addRuleMarkers(registry);
    registry.tools.insert("link",
                          {Text::tr("Link"), "L", [](Workbench& bench) { return std::make_unique<LinkTool>(bench); }});
    registry.overlays.insert(
        "links", {Text::tr("Links"), [](Workbench& bench) { return std::make_unique<LinkOverlay>(bench); }});
    registry.assetValidators.insert("links", checkLinks);
    registry.fixes.insert(brokenLinkCode, {Text::tr("Remove the Link"), removeLink});
    registry.assetValidators.insert("rules", checkRules);
    registry.fixes.insert("too_few_keys",
                          settingFix(Text::tr("Ask for the Keys There Are"), "keys",
                                     [](const Problem& problem) -> Value { return problem.subject.toInt(); }));
    registry.fixes.insert("no_boss", settingFix(Text::tr("Win by the Keys Alone"), "win",
                                                [](const Problem&) -> Value { return QString("keys"); }));
}

} // namespace skerry
