#include "editor/ui/LivePanel.h"

#include "editor/ui/PropertyForm.h"
#include "runtime/scene/FieldsYaml.h"

#include <QApplication>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace skerry {

namespace {

/// Each property but the position has a command of the name `set_PROPERTY`.
struct LiveCharacter {
    Role role = Role::Enemy;
    glm::vec3 position{};
    float health = 0;
    int keys = 0;
    bool invulnerable = false;

    static PropertyTable<LiveCharacter> table()
    {
        using Self = LiveCharacter;
        return PropertyTable<Self>("live", {})
            .choice("role", &Self::role, roleNames(), Text::tr("Choose Player to take this character over."))
            .vector3("position", &Self::position, {-100000, 100000, "m"}, Text::tr("Its feet, in the world."))
            .number("health", &Self::health, {0, 100000}, Text::tr("What it has left."))
            .integer("keys", &Self::keys, {0, 1000}, Text::tr("The keys that it holds."))
            .flag("invulnerable", &Self::invulnerable, Text::tr("No attack hurts it."));
    }
};

} // namespace

LivePanel::LivePanel(const Workbench& bench, PlayController& player)
    : m_player(player), m_list(new QTreeWidget),
      m_form(new PropertyForm(
          typeOf<LiveCharacter>(), bench,
          [this](const QString& property, const std::optional<Value>& value, bool) { change(property, value); }))
{
    m_list->setHeaderLabels({Text::tr("Character"), Text::tr("Role"), Text::tr("Health")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(58);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_form->setContentsMargins(6, 2, 0, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(m_form);

    connect(m_list, &QTreeWidget::itemPressed, this, [this](const QTreeWidgetItem* item) {
        m_player.selectActor(ActorId{item->data(0, Qt::UserRole).toUInt()});
    });
    connect(&player, &PlayController::actorSelected, this, &LivePanel::refresh);
    connect(&player, &PlayController::stateChanged, this, [this] {
        m_timer.start(200);
        if (!m_player.game())
            refresh();
    });
    m_timer.callOnTimeout(this, &LivePanel::refresh);
    refresh();
}

void LivePanel::refresh()
{
    if (!m_player.game()) {
        m_timer.stop();
        m_list->clear();
        (new QTreeWidgetItem(m_list, {Text::tr("No game is running.")}))->setDisabled(true);
        m_form->hide();
        return;
    }
    const World& world = m_player.game()->session().world();
    const auto count = static_cast<int>(world.actors().size());
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(count);
    for (int row = 0; row < count; ++row) {
        const Actor& actor = world.actors()[row];
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        item->setDisabled(false);
        item->setText(0, world.level().displayName(world.sourceOf(actor)) + " #" +
                             QString::number(static_cast<uint>(actor.id)));
        item->setText(1, roleNames().at(static_cast<int>(actor.role)));
        item->setText(2, actor.isDormant ? Text::tr("away") : QString::number(std::ceil(actor.health)));
        item->setData(0, Qt::UserRole, static_cast<uint>(actor.id));
        item->setSelected(actor.id == m_player.selectedActor());
    }

    const Actor* actor = world.find(m_player.selectedActor());
    m_form->setVisible(actor);
    // Not while a value is being typed or chosen.
    if (actor && !m_form->isAncestorOf(QApplication::focusWidget()) && !QApplication::activePopupWidget()) {
        const Fields state = tableOf<LiveCharacter>().write({actor->role, glm::round(actor->position() * 10.0F) / 10.0F,
                                                             actor->health, actor->keys, actor->isInvulnerable});
        m_form->showFields({state}, state);
    }
}

void LivePanel::change(const QString& property, const std::optional<Value>& value)
{
    if (!m_player.game() || !value)
        return;
    if (property == "position")
        m_player.game()->send({"teleport", m_player.selectedActor(), std::get<glm::vec3>(*value)});
    else
        m_player.game()->send({"set_" + property, m_player.selectedActor(), {}, valueText(*value)});
    // These keep the focus after a choice, which would keep the form from following the game.
    if (QWidget* field = QApplication::focusWidget(); field && (property == "role" || property == "invulnerable"))
        field->clearFocus();
}

} // namespace skerry
