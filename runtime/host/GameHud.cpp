#include "runtime/host/GameHud.h"

#include "runtime/host/HudParts.h"
#include "runtime/simulation/Gearing.h"

namespace skerry {

namespace {

constexpr size_t mostMessages = 3;
constexpr size_t mostFinds = 5;
constexpr size_t mostWounds = 4;
constexpr int woundTicks = 75;

/// In a few steps, since each look is painted anew.
float fadeOut(int ticksLeft)
{
    const int steps = std::min(4, ticksLeft / 5 + 1);
    return static_cast<float>(steps) / 4;
}

} // namespace

void GameHud::say(const QString& message)
{
    std::erase_if(m_messages, [&](const Message& old) { return old.text == message; });
    m_messages.push_back({message, ticksIn(std::clamp(static_cast<float>(message.size()) / 12, 3.0F, 15.0F))});
    if (m_messages.size() > mostMessages)
        m_messages.pop_front();
}

void GameHud::hear(const World& world)
{
    const auto age = [](auto& fading) {
        for (auto& one : fading)
            --one.ticksLeft;
        std::erase_if(fading, [](const auto& one) { return one.ticksLeft <= 0; });
    };
    age(m_messages);
    age(m_finds);
    age(m_wounds);
    const Actor* player = world.player();
    for (const Event& event : world.events()) {
        if (event.name == events::restarted)
            *this = {};
        if (!event.message.isEmpty())
            say(event.message);
        if (event.name == events::pickedUp && player && event.actor == player->id)
            m_finds.push_back({event.text, ticksIn(2.5F)});
        const Actor* attacker = event.name == events::hit ? world.find(event.other) : nullptr;
        if (attacker && player && event.actor == player->id && attacker != player)
            m_wounds.push_back({attacker->position(), woundTicks});
    }
    while (m_finds.size() > mostFinds)
        m_finds.pop_front();
    while (m_wounds.size() > mostWounds)
        m_wounds.pop_front();
    if (player) {
        const float fall = player->hurtTicks > 0 ? 0 : mostHealth(world, *player) * tickSeconds / 2;
        m_trailingHealth = std::max(player->health, m_trailingHealth - fall);
    }
}

void GameHud::drawMessages(Sheet& sheet) const
{
    constexpr qsizetype lettersPerLine = 56;
    qreal top = 150;
    for (const auto& [text, ticksLeft] : m_messages) {
        const float opacity = fadeOut(ticksLeft);
        const bool isLong = text.size() > lettersPerLine || text.contains('\n');
        const qsizetype lines = std::min<qsizetype>(5, text.size() / lettersPerLine + text.count('\n') + 1);
        const qreal height = isLong ? static_cast<qreal>(lines) * 26 : 32;
        const qreal width = std::clamp(static_cast<qreal>(text.size()) * 17, 120.0, 760.0);
        sheet.add(HudShape::Fade, sheet.centered(top, width + 220, height + 14),
                  hud::faded(hud::panel, opacity * 0.85F));
        if (isLong)
            sheet.addParagraph(text, sheet.centered(top + 7, 760, height), 25, hud::faded(hud::gold, opacity));
        else
            sheet.addLabel(text, sheet.centered(top + 7, 760, height), hud::faded(hud::gold, opacity));
        top += height + 20;
    }
    QRectF line(sheet.width - 330, sheet.bottom - 140 - 26 * static_cast<qreal>(m_finds.size()), 300, 22);
    for (const auto& [name, ticksLeft] : m_finds) {
        sheet.addLabel("+ " + name, line, hud::faded(hud::green, fadeOut(ticksLeft)), HudAlign::Right);
        line.translate(0, 26);
    }
}

void GameHud::drawWounds(Sheet& sheet, const Camera& camera, const Actor& player) const
{
    for (const auto& [from, ticksLeft] : m_wounds) {
        const qreal degrees = std::round(glm::degrees(bearingOf(from - player.position(), camera)) / 6) * 6;
        const QPointF outward(std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees)));
        sheet
            .addIcon("blow", squareAround(sheet.whole().center() + outward * 150, 130),
                     hud::faded(hud::red, fadeOut(ticksLeft)))
            .turn = degrees;
    }
}

void GameHud::draw(const World& world, Frame& frame) const
{
    Sheet sheet(frame.hud.width);
    const Goal& goal = frame.shared<Goal>();
    if (const Actor* player = world.player()) {
        // What has the focus has the bottom of the picture for its own controls.
        drawVitals(sheet, world, *player, m_trailingHealth, sheet.bottom - (world.focus() ? 56 : 0));
        drawWounds(sheet, frame.camera(), *player);
        if (!world.focus()) {
            drawArms(sheet, world, *player);
            drawGoal(sheet, goal);
            drawCompass(sheet, frame.camera(), *player, goal);
            drawBossHealth(sheet, world, *player);
        }
    }
    if (!world.usePrompt().isEmpty())
        sheet.addTag(frame.shared<ControlNames>().buttons.value(Button::Use), world.usePrompt(),
                     sheet.centered(sheet.bottom * 0.7, 700, 44));
    drawMessages(sheet);
    sheet.layOn(frame.hud);
}

} // namespace skerry
