#include "plugins/city/editor/CityDock.h"

#include "editor/ui/PlayController.h"
#include "editor/ui/PropertyForm.h"
#include "editor/ui/Theme.h"
#include "plugins/city/editor/CitySliders.h"
#include "plugins/city/editor/FloorCut.h"
#include "plugins/city/editor/LotEditing.h"
#include "plugins/city/editor/PlanView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSlider>
#include <QTabWidget>

namespace skerry::city {

namespace {

template <typename T>
ComponentType partOfType(const QStringList& names)
{
    ComponentType type = typeOf<T>();
    std::erase_if(type.properties, [&](const Property& property) { return !names.contains(property.name); });
    return type;
}

int freshSeed()
{
    return QRandomGenerator::global()->bounded(1, 1'000'000);
}

QScrollArea* scrolling(QVBoxLayout* column)
{
    column->addStretch();
    auto* page = new QWidget;
    page->setLayout(column);
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

class CityDock : public QWidget {
public:
    CityDock(Workbench& bench, PlayController& play)
        : m_bench(bench), m_chosen(memoryOf<ChosenLot>(bench)), m_cut(memoryOf<FloorCut>(bench)),
          m_sliders(new CitySliders(bench))
    {
        m_tabs->addTab(scrolling(makeCityPage()), Text::tr("City"));
        m_tabs->addTab(scrolling(makeLotPage()), Text::tr("Lot"));
        m_summary->setAlignment(Qt::AlignCenter);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_plan, 4);
        column->addWidget(m_summary);
        column->addLayout(makeCutRow());
        column->addWidget(m_tabs, 5);

        m_plan->clicked = [this](glm::vec2 point) {
            m_chosen->point = point;
            showLotPage();
        };
        connect(&bench, &Workbench::dockSubjectChosen, this, [this](const QString& dock) {
            if (dock == cityDockName)
                showLotPage();
        });
        connect(&bench.document(), &Document::entitiesChanged, this, &CityDock::refresh);
        connect(&bench.document(), &Document::selectionChanged, this, &CityDock::refresh);
        connect(&play, &PlayController::stateChanged, this, [this, &play] { setEnabled(!play.game()); });
        setEnabled(!play.game());
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QPushButton* makeButton(const QString& name, const QString& iconName, const QString& label,
                            const std::function<void()>& run)
    {
        auto* button = new QPushButton(icon(iconName), label);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    }

    QVBoxLayout* makeCityPage()
    {
        m_cityForm = new PropertyForm(m_cityType, m_bench,
                                      [this](const QString& property, const std::optional<Value>& value,
                                             bool continues) { setOnCity(property, value, gesture(continues)); });
        auto* column = new QVBoxLayout;
        column->addWidget(makeButton("city new seed", "reroll", Text::tr("New Seed"),
                                     [this] { setOnCity("seed", freshSeed(), {}); }));
        column->addWidget(m_sliders);
        column->addWidget(m_cityForm);
        return column;
    }

    QVBoxLayout* makeLotPage()
    {
        const auto action = [this](const std::function<void(LotEditor&)>& edit) {
            return [this, edit] { editLot(edit); };
        };
        m_lock = makeButton("lot lock", "locked", Text::tr("Lock"),
                            action([](LotEditor& lot) { lot.isLocked() ? lot.unlock() : lot.lock(); }));
        m_lock->setToolTip(Text::tr("A locked lot stays as it is, whatever the seed and the sliders."));
        m_reroll = makeButton("lot reroll", "reroll", Text::tr("Re-roll"),
                              action([](LotEditor& lot) { lot.reroll(freshSeed()); }));
        m_clear = makeButton("lot clear", "delete", Text::tr("Clear"), action(&LotEditor::clear));
        auto* buttons = new QGridLayout;
        buttons->addWidget(m_lock, 0, 0);
        buttons->addWidget(m_reroll, 0, 1);
        buttons->addWidget(m_clear, 1, 0);
        buttons->addWidget(makeButton("lot reset", "undo", Text::tr("Reset"), action(&LotEditor::reset)), 1, 1);
        m_lotForm = new PropertyForm(
            m_lotType, m_bench, [this](const QString& property, const std::optional<Value>& value, bool continues) {
                editLot([&](LotEditor& lot) { lot.set(property, value, gesture(continues)); });
            });
        auto* controls = new QVBoxLayout(m_lotControls);
        controls->setContentsMargins({});
        controls->addLayout(buttons);
        controls->addWidget(m_lotForm);
        auto* column = new QVBoxLayout;
        m_lotTitle->setWordWrap(true);
        column->addWidget(m_lotTitle);
        column->addWidget(m_lotControls);
        return column;
    }

    /// The slider's last notch is for no cut.
    QHBoxLayout* makeCutRow()
    {
        m_cutSlider->setObjectName("city cut");
        m_cutSlider->setPageStep(1);
        m_cutSlider->setToolTip(Text::tr("Hides all above a floor, to work inside. The game is not affected."));
        m_cutLabel->setMinimumWidth(fontMetrics().horizontalAdvance(Text::tr("Ground")) + 8);
        connect(m_cutSlider, &QSlider::valueChanged, this, [this](int floor) {
            m_cut->setFloor(m_bench, floor < m_cutSlider->maximum() ? std::optional(floor) : std::nullopt);
            refresh();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(new QLabel(Text::tr("Cut at floor")));
        row->addWidget(m_cutSlider, 1);
        row->addWidget(m_cutLabel);
        return row;
    }

    QString gesture(bool continues) { return "city dock " + QString::number(m_gestures += continues ? 0 : 1); }

    void setOnCity(const QString& property, const std::optional<Value>& value, const QString& partOf)
    {
        Transaction transaction(m_bench.document(), Text::tr("Change City"));
        if (const auto city = currentCity(m_bench);
            city && transaction.set(city->id, typeOf<City>().name, property, value))
            transaction.commit(partOf);
    }

    void editLot(const std::function<void(LotEditor&)>& edit)
    {
        if (const auto city = currentCity(m_bench); city && city->plan && m_chosen->point) {
            LotEditor lot(m_bench.document(), *city, city->plan->lotNear(*m_chosen->point));
            edit(lot);
        }
    }

    void showLotPage()
    {
        m_tabs->setCurrentIndex(1);
        refresh();
    }

    void refresh()
    {
        if (!isVisible())
            return;
        const auto city = currentCity(m_bench);
        m_tabs->setEnabled(city.has_value());
        m_cutSlider->setEnabled(city.has_value());
        m_lotControls->setVisible(city && city->plan && m_chosen->point);
        m_lotTitle->setText(Text::tr("Click a lot in the plan."));
        m_summary->clear();
        if (!city) {
            m_plan->setContent({.notice = Text::tr("This level has no city. Add one from the palette.")});
            return;
        }
        m_sliders->showCity(*city);
        m_cityForm->showFields(m_bench.document().level().entities[city->id].fieldsOf(typeOf<City>().name));
        if (city->plan)
            showPlan(*city);
        else
            m_plan->setContent({m_plan->content().plan, city->plan.error().message});
    }

    void showPlan(const LevelCity& city)
    {
        const CityPlan& plan = *city.plan;
        const auto chosen = m_chosen->point ? std::optional(plan.lotNear(*m_chosen->point)) : std::nullopt;
        const auto floor = m_cut->floor();
        m_plan->setContent({plan, {}, city.settings.lots, chosen, floor});
        m_summary->setText(Text::tr("Lots: %1   Buildings: %2   Bridges: %3")
                               .arg(plan.lots.size())
                               .arg(plan.buildingCount())
                               .arg(plan.bridges.size()));

        const QSignalBlocker quiet(m_cutSlider);
        m_cutSlider->setMaximum(
            std::max(std::ranges::max_element(plan.lots, {}, &Lot::floors)->floors(), floor.value_or(0) + 1));
        m_cutSlider->setValue(floor.value_or(m_cutSlider->maximum()));
        m_cutLabel->setText(floor == 0 ? Text::tr("Ground") : QString::number(floor.value_or(0)));
        if (!floor)
            m_cutLabel->setText(Text::tr("Off"));
        if (chosen)
            showLot(LotEditor(m_bench.document(), city, *chosen));
    }

    void showLot(const LotEditor& editor)
    {
        const glm::vec2 size = editor.lot().metres();
        m_lotTitle->setText(Text::tr("%1 × %2 m   Floors: %3")
                                .arg(numberText(size.x), numberText(size.y), QString::number(editor.lot().floors())));
        m_lock->setText(editor.isLocked() ? Text::tr("Unlock") : Text::tr("Lock"));
        m_reroll->setEnabled(!editor.isLocked());
        m_clear->setEnabled(!editor.isLocked());
        // What the lot has comes through from the city, and what is overridden stands out.
        Fields inherited = editor.outcome();
        inherited.removeIf([&](Fields::iterator field) { return editor.fields().contains(field.key()); });
        m_lotForm->showFields({editor.outcome()}, inherited);
    }

    Workbench& m_bench;
    std::shared_ptr<ChosenLot> m_chosen;
    std::shared_ptr<FloorCut> m_cut;
    ComponentType m_cityType = partOfType<City>({"seed", "palette", "voxel_size"});
    ComponentType m_lotType =
        partOfType<LotChoice>({"use", "seed", "floors", "floor_height", "room_size", "windows", "clutter"});
    int m_gestures = 0;

    PlanView* m_plan = new PlanView;
    QLabel* m_summary = new QLabel;
    QSlider* m_cutSlider = new QSlider(Qt::Horizontal);
    QLabel* m_cutLabel = new QLabel;
    QTabWidget* m_tabs = new QTabWidget;
    CitySliders* m_sliders;
    PropertyForm* m_cityForm = nullptr;
    QLabel* m_lotTitle = new QLabel;
    QWidget* m_lotControls = new QWidget;
    QPushButton* m_lock = nullptr;
    QPushButton* m_reroll = nullptr;
    QPushButton* m_clear = nullptr;
    PropertyForm* m_lotForm = nullptr;
};

} // namespace

QWidget* makeCityDock(Workbench& bench, PlayController& play)
{
    return new CityDock(bench, play);
}

} // namespace skerry::city
