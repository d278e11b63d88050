#include "runtime/host/GameShell.h"
#include "runtime/host/InventoryPage.h"
#include "runtime/host/OptionsPage.h"

// The pages of a game's menus.

namespace skerry {

namespace {

void append(std::vector<MenuRow>& rows, const std::vector<MenuRow>& more)
{
    rows.insert(rows.end(), more.begin(), more.end());
}

} // namespace

MenuPage GameShell::pageOf(Screen screen)
{
    if (screen == Screen::Inventory)
        return inventoryPage(world(), [this](const Command& command) {
            send(command);
            tick();
        });
    if (screen == Screen::Ending)
        return endingPage();
    return screen == Screen::Title ? titlePage() : pausePage();
}

std::shared_ptr<const Texture> GameShell::titlePicture() const
{
    const auto picture = world().assets().find<TextureAsset>(m_campaign.settings().titlePicture);
    return picture ? picture->texture() : nullptr;
}

MenuRow GameShell::playButton(const QString& label, void (Campaign::*start)())
{
    return MenuRow::button(label, [this, start] {
        (m_campaign.*start)();
        m_ticksSinceEnding = 0;
        show(Screen::Play);
    });
}

std::vector<MenuRow> GameShell::restartButtons()
{
    std::vector rows{playButton(Text::tr("Restart level"), &Campaign::restartLevel)};
    if (m_campaign.hasCheckpoint())
        rows.insert(rows.begin(), playButton(Text::tr("Restart from checkpoint"), &Campaign::restartFromCheckpoint));
    return rows;
}

std::vector<MenuRow> GameShell::leaveButtons()
{
    std::vector rows{MenuRow::button(m_setup.leaveText, [this] { Q_EMIT leaveRequested(); })};
    if (m_screen != Screen::Title && !session().isReplay())
        rows.insert(rows.begin(), MenuRow::button(Text::tr("Main menu"), [this] { show(Screen::Title); }));
    return rows;
}

MenuRow GameShell::optionsButton()
{
    return MenuRow::button(Text::tr("Options"), [this] {
        m_menu.push(optionsPage(m_menu, m_options, [this] { applyOptions(); }, m_setup.canFillScreen));
    });
}

MenuRow GameShell::creditsButton()
{
    return MenuRow::button(Text::tr("Credits"), [this] { m_menu.push([this](int) { return creditsPage(); }); });
}

MenuPage GameShell::creditsPage() const
{
    MenuPage page{.title = Text::tr("Credits"), .style = MenuPage::Style::List, .picture = titlePicture()};
    for (const auto& [role, names] : m_campaign.settings().credits)
        page.rows.push_back({.label = names, .value = role});
    return page;
}

MenuPage GameShell::titlePage()
{
    MenuPage page{.title = m_setup.project.title(), .style = MenuPage::Style::Title, .picture = titlePicture()};
    const MenuRow newGame = playButton(Text::tr("New game"), &Campaign::startNewGame);
    if (m_campaign.slot().exists()) {
        page.rows.push_back(MenuRow::button(Text::tr("Continue"), [this] {
            if (const Status status = m_campaign.continueSavedGame(); !status)
                showFailure(Text::tr("The game cannot be continued"), status.error());
        }));
        const MenuPage question{.title = Text::tr("Start again?"),
                                .rows = {MenuRow::button(Text::tr("Back"), [this] { m_menu.pop(); }), newGame},
                                .text = Text::tr("The first checkpoint of a new game replaces the saved one."),
                                .picture = page.picture};
        page.rows.push_back(MenuRow::button(
            newGame.label, [this, question] { m_menu.push([question](int) -> const MenuPage& { return question; }); }));
    } else {
        page.rows.push_back(newGame);
    }
    page.rows.push_back(optionsButton());
    if (!m_campaign.settings().credits.empty())
        page.rows.push_back(creditsButton());
    append(page.rows, leaveButtons());
    return page;
}

MenuPage GameShell::pausePage()
{
    MenuPage page{Text::tr("Paused"), {MenuRow::button(Text::tr("Resume"), [this] { show(Screen::Play); })}};
    if (!session().isReplay()) {
        if (world().outcome() == Outcome::Playing && world().player())
            page.rows.push_back(MenuRow::button(
                Text::tr("Inventory"), [this] { m_menu.push([this](int) { return pageOf(Screen::Inventory); }); }));
        append(page.rows, restartButtons());
    }
    page.rows.push_back(optionsButton());
    append(page.rows, leaveButtons());
    return page;
}

MenuPage GameShell::endingPage()
{
    MenuPage page{.title = Text::tr("Victory!"), .titleColor = hud::gold, .emblem = "star"};
    if (world().outcome() != Outcome::Won) {
        page = {.title = Text::tr("Game over"), .rows = restartButtons(), .titleColor = hud::red, .emblem = "skull"};
    } else if (!m_campaign.nextLevel().isEmpty()) {
        page.title = Text::tr("Level complete");
        page.emblem = "flag";
        page.rows = {playButton(Text::tr("Next level"), &Campaign::goToNextLevel),
                     playButton(Text::tr("Restart level"), &Campaign::restartLevel)};
    } else {
        page.text = m_campaign.settings().endingText;
        if (!m_campaign.settings().credits.empty())
            page.rows.push_back(creditsButton());
        page.rows.push_back(playButton(Text::tr("Play again"), &Campaign::startNewGame));
    }
    append(page.rows, leaveButtons());
    return page;
}

void GameShell::showFailure(const QString& title, const Error& error)
{
    show(Screen::Title);
    m_menu.push([this, title, cause = m_setup.project.shortened(error).toString()](int) {
        return MenuPage{.title = title,
                        .rows = {MenuRow::button(Text::tr("Back"), [this] { m_menu.pop(); })},
                        .titleColor = hud::red,
                        .text = cause,
                        .picture = titlePicture()};
    });
}

} // namespace skerry
