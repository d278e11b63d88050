#include "plugins/characters/editor/CharactersEditor.h"

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"
#include "editor/tools/StandardTools.h"
#include "editor/tools/Tool.h"
#include "plugins/characters/editor/JumpReach.h"
#include "plugins/characters/runtime/CameraSettings.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

Guides rangeGuides(const Entity& entity, const glm::mat4& transform)
{
    const auto character = entity.get<PlacedCharacter>();
    Guides guides;
    guides.addRadius("notice_radius", transform[3], character.noticeRadius, {1, 0, 0});
    guides.addRadius("wander_radius", transform[3], character.wanderRadius, {-1, 0, 0});
    return guides;
}

/// Where the player would be noticed, by every placed character at once.
class NoticeRanges : public Overlay {
public:
    explicit NoticeRanges(const Workbench& bench) : m_bench(bench) {}

    void draw(Frame& frame) override
    {
        for (const auto& placed :
             withArchetypes(m_bench.document().level(), *m_bench.assets()).all<PlacedCharacter>()) {
            const glm::vec4 color =
                isMonster(placed.component.role) ? glm::vec4(1, 0.1F, 0.05F, 0.25F) : glm::vec4(0.1F, 0.5F, 1, 0.25F);
            frame.add(m_disc, m_material,
                      {uprightTransform(placed.position(), 0, placed.component.noticeRadius), color});
        }
    }

private:
    const Workbench& m_bench;
    MeshHandle m_disc = makeRing(48, 0);
    MaterialHandle m_material = makePlainMaterial(Layer::Overlay);
};

void addPlayerStart(const Problem& /*problem*/, Workbench& bench, QWidget* /*window*/)
{
    Entity start = entityWith<PlayerStart>();
    start.placement.insert("name", Text::tr("Player start"));
    Transaction transaction(bench.document(), Text::tr("Add %1").arg(Text::tr("Player start")));
    bench.document().select({transaction.add(start)});
    transaction.commit();
}

Problems checkPlayerStarts(const Level& level, const EditorRegistry& /*registry*/)
{
    const auto player = findPlayerEntity(level);
    if (!player)
        return {{Severity::Warning,
                 {},
                 {Text::tr("There is no player start, so the player begins at the origin.")},
                 "no_player_start"}};
    Problems problems;
    for (const auto& start : level.all<PlayerStart>()) {
        if (start.id != player) {
            problems.push_back({Severity::Warning,
                                start.id,
                                {Text::tr("This player start is not used: the player begins at '%1'.")
                                     .arg(level.displayName(*player))},
                                unusedComponentCode,
                                typeOf<PlayerStart>().name});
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

    registry.handles.insert(typeOf<PlacedCharacter>().name, rangeGuides);
    registry.overlays.insert("notice_ranges", {Text::tr("Notice Ranges"),
                                               [](Workbench& bench) { return std::make_unique<NoticeRanges>(bench); }});
    registry.overlays.insert(
        "jump_reach",
        {Text::tr("Jump Reach"), [](Workbench& bench) { return std::make_unique<JumpReach>(bench); }, false, "J"});
    registry.addToPalette(Text::tr("World"), Text::tr("Camera"), entityWith<CameraSettings>());
    registry.validators.insert("player_starts", checkPlayerStarts);
    registry.fixes.insert("no_player_start", {Text::tr("Add a Player Start"), addPlayerStart});
}

} // namespace skerry
