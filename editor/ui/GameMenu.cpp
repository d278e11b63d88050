#include "editor/ui/FormDialogs.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/Menus.h"
#include "runtime/scene/FieldsYaml.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QSettings>

namespace skerry {

namespace {

Fields savedStartState(const OpenLevel& level)
{
    const auto fields =
        parseFields(QSettings().value(level.settingsKey("start")).toString().toUtf8(), typeOf<StartState>());
    return fields ? *fields : Fields();
}

void editStartState(MainWindow& window)
{
    const OpenLevel& level = *window.level();
    QStringList events;
    for (const QLatin1String name : window.registry().runtime.levelEvents)
        events.append(name);
    const auto eventType = std::make_shared<const ComponentType>(withChoices(typeOf<StartEvent>(), "name", events));
    ComponentType type = typeOf<StartState>();
    std::ranges::find(type.properties, "events", &Property::name)->rowType = eventType.get();
    showFieldsDialog(&window, Text::tr("Start State"), type, *level.bench, savedStartState(level),
                     [eventType, key = level.settingsKey("start")](const Fields& fields) {
                         QSettings().setValue(key, QString::fromUtf8(writeFields(fields, typeOf<StartState>())));
                     });
}

} // namespace

void addGameMenu(MainWindow& window)
{
    using State = PlayController::State;
    ActionSet& actions = window.commands();
    const auto isEditing = [&] { return window.isEditing(); };
    const auto game = [&] { return window.level() ? window.level()->player.game() : nullptr; };
    const auto isRunning = [game] { return game() != nullptr; };
    const auto play = [&](const PlayRequest& request) {
        window.finishTyping();
        window.level()->player.play(request);
    };
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Game"));

    actions.add(
        menu, "play", Text::tr("&Play"), {"F5"}, [=] { return isEditing() || (game() && game()->isPaused()); },
        [=] {
            if (game())
                game()->setPaused(false);
            play({});
        });
    actions.add(menu, "play_from_here", Text::tr("Play from &Here"), {"Ctrl+F5"}, isEditing, [=, &window] {
        play({PlayRequest::Kind::FromHere, tableOf<StartState>().read(savedStartState(*window.level()))});
    });
    actions.add(menu, "start_state", Text::tr("Start S&tate…"), {}, isEditing, [&] { editStartState(window); });
    actions.add(menu, "simulate", Text::tr("Si&mulate"), {"F4"}, isEditing,
                [=] { play({PlayRequest::Kind::Simulate}); });
    actions.add(menu, "play_recording", Text::tr("Play &Recording…"), {}, isEditing, [&] {
        if (const QString path = QFileDialog::getOpenFileName(&window, Text::tr("Play Recording")); !path.isEmpty())
            window.playRecording(path);
    });
    menu->addSeparator();

    QAction* pause = actions.addToggle(menu, "pause", Text::tr("P&ause"), {"F6"}, isRunning,
                                       [=](bool isOn) { game()->setPaused(isOn); });
    QAction* watch = actions.addToggle(menu, "watch", Text::tr("&Leave the Body"), {"F7"}, isRunning,
                                       [&](bool isOn) { window.level()->player.setWatching(isOn); });
    actions.follow([=] {
        pause->setChecked(game() && game()->isPaused());
        watch->setChecked(game() && game()->hasSpectator());
    });
    actions.add(
        menu, "stop", Text::tr("&Stop"), {"Shift+F5"},
        [&] { return window.level() && window.level()->player.state() != State::Editing; },
        [&] { window.level()->player.stop(); });
    menu->addSeparator();

    actions.add(menu, "bake", Text::tr("&Bake"), {"Ctrl+B"}, isEditing, [&] {
        window.commands()["navigation"]->setChecked(true);
        window.level()->bench->prepare(Reload::IfChanged, Rebake::All);
    });
}

} // namespace skerry
