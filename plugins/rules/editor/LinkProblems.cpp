#include "plugins/rules/editor/LinkProblems.h"

#include "plugins/rules/editor/LinkFit.h"
#include "plugins/rules/runtime/Gates.h"

namespace skerry {

namespace {

bool hasEmitter(const Level& level, const LevelLink& link)
{
    if (isLevelWide(link.when) || link.hearsAnySource || canEmit(level.entities.value(link.source), link.when))
        return true;
    return std::any_of(level.entities.keyValueBegin(), level.entities.keyValueEnd(), [&](const auto& entry) {
        return canEmit(entry.second, link.when) && isWithin(level, entry.first, link.source);
    });
}

std::optional<QString> objectionTo(const LevelLink& link, const Level& level, const Project& project)
{
    std::vector<EntityId> named{link.source, link.target};
    for (const Condition& condition : link.conditions)
        named.push_back(condition.entity);
    for (const EntityId& entity : named) {
        if (!entity.isEmpty() && !level.entities.contains(entity))
            return Text::tr("it names '%1', which is not in the level").arg(entity.text());
    }
    const QString action = linkActionNames()[static_cast<int>(link.action)];
    if (!hasEmitter(level, link))
        return Text::tr("'%1' never has the event '%2'")
            .arg(level.displayName(link.source), linkEventNames()[static_cast<int>(link.when)]);
    if (!canReceive(level.entities.value(link.target), link.action))
        return Text::tr("'%1' cannot be done to '%2'").arg(action, level.displayName(link.target));
    if (link.action == LinkAction::LoadLevel && !link.level.isEmpty() && !project.levelNames().contains(link.level))
        return Text::tr("the level '%1' does not exist").arg(link.level);
    static const QMap<LinkAction, QString> needed{
        {LinkAction::ShowMessage, "text"}, {LinkAction::GiveItem, "item"}, {LinkAction::PlaySound, "sound"}};
    if (needed.contains(link.action) && link.command().text.isEmpty())
        return Text::tr("'%1' needs '%2' to be set").arg(action, needed[link.action]);
    return std::nullopt;
}

} // namespace

Problems checkLinks(const Level& level, const AssetStore& assets, const EditorRegistry& /*registry*/)
{
    Problems problems;
    QMap<EntityId, int> counts;
    QSet<EntityId> opened;
    for (const LevelLink& link : linksOf(level)) {
        const int index = counts[link.owner]++;
        if (const auto objection = objectionTo(link, level, assets.project()))
            problems.push_back({Severity::Warning,
                                link.owner,
                                {Text::tr("Link %1 does nothing: %2.").arg(QString::number(index + 1), *objection)},
                                brokenLinkCode,
                                QString::number(index)});
        else if (link.action == LinkAction::OpenGate || link.action == LinkAction::ToggleGate)
            opened.insert(link.target);
    }
    for (const auto& [id, gate, transform] : level.all<Gate>()) {
        if (gate.opener == Gate::Opener::Links && !gate.isOpen && !opened.contains(id))
            problems.push_back(
                {Severity::Warning,
                 id,
                 {Text::tr("Nothing opens this gate. Link something to it, or set 'keys' or 'opened_by'.")},
                 "gate_never_opens"});
    }
    return problems;
}

} // namespace skerry
