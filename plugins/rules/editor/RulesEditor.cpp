#include "plugins/rules/editor/RulesEditor.h"

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "editor/tools/StandardTools.h"
#include "plugins/rules/runtime/Rules.h"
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
    if (const int keys = keysIn(level, assets, registry); keys < rules.keys) {
        const QString message = Text::tr("The level cannot be won: it has %1 of the %2 keys that the rules ask for.")
                                    .arg(keys)
                                    .arg(rules.keys);
        problems.push_back({Severity::Unwinnable, id, {message}, "too_few_keys", QString::number(keys)});
    }
    if (rules.win == WinCondition::Boss && !hasBoss(level))
        problems.push_back({Severity::Unwinnable,
                            id,
                            {Text::tr("The level cannot be won: the rules ask for a boss, and there is none.")},
                            "no_boss"});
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

} // namespace

void addRulesEditor(EditorRegistry& registry)
{
    registry.addToPalette(Text::tr("World"), Text::tr("Rules"), entityWith<Rules>());
    registry.assetValidators.insert("rules", checkRules);
    registry.fixes.insert("too_few_keys",
                          settingFix(Text::tr("Ask for the Keys There Are"), "keys",
                                     [](const Problem& problem) -> Value { return problem.subject.toInt(); }));
    registry.fixes.insert("no_boss", settingFix(Text::tr("Win by the Keys Alone"), "win",
                                                [](const Problem&) -> Value { return QString("keys"); }));
}

} // namespace skerry
