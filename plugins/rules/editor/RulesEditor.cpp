#include "plugins/rules/editor/RulesEditor.h"

#include "plugins/rules/runtime/Rules.h"
#include "runtime/simulation/CharacterTraits.h"

namespace skerry {

namespace {

int keysIn(const Level& level, const EditorRegistry& registry)
{
    int keys = 0;
    for (const Entity& entity : level.entities) {
        for (const auto& [component, count] : registry.keySupplies.asKeyValueRange())
            keys += entity.components.contains(component) ? count(entity) : 0;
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

Problems checkRules(const Level& level, const EditorRegistry& registry)
{
    const auto allRules = level.all<Rules>();
    Problems problems;
    for (const auto& [id, rules, transform] : allRules) {
        const auto warn = [&, culprit = id](const QString& message, Severity severity = Severity::Unwinnable) {
            problems.push_back({severity, culprit, {message}});
        };
        if (id != allRules.front().id) {
            warn(Text::tr("These rules are not used: the level follows '%1'.")
                     .arg(level.displayName(allRules.front().id)),
                 Severity::Warning);
            continue;
        }
        if (const int keys = keysIn(level, registry); keys < rules.keys)
            warn(Text::tr("The level cannot be won: it has %1 of the %2 keys that the rules ask for.")
                     .arg(keys)
                     .arg(rules.keys));
        if (rules.win == WinCondition::Boss && !hasBoss(level))
            warn(Text::tr("The level cannot be won: the rules ask for a boss, and there is none."));
    }
    return problems;
}

} // namespace

void addRulesEditor(EditorRegistry& registry)
{
    registry.addToPalette(Text::tr("World"), Text::tr("Rules"), entityWith<Rules>());
    registry.validators.insert("rules", checkRules);
}

} // namespace skerry
