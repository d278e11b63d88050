#include "plugins/city/editor/CitySliders.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>

namespace skerry::city {

namespace {

/// Makes room for a number that has been moved, by moving the other end of its range.
glm::vec2 keepApart(const QString& property, glm::vec2 range, int moved, const City& city)
{
    if (property == "size")
        return range;
    const auto mostFor = [&](float least) {
        if (property == "lot_area")
            return std::ceil((2 * least + (city.alleyWidth + 1) * std::sqrt(2 * least) * 1.4F) / 10) * 10;
        return property == "room_size" ? 2 * least - 2 : least;
    };
    const Range& allowed = typeOf<City>().find(property)->range;
    if (moved == 0)
        range.y = std::min(allowed.max, std::max(range.y, mostFor(range.x)));
    while (range.x > allowed.min && mostFor(range.x) > range.y)
        range.x = std::max(allowed.min, range.x - (property == "floors" ? 1.0F : 2.0F));
    return range;
}

} // namespace

CitySliders::CitySliders(Workbench& bench) : m_bench(bench), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance("0000 m²"));
    addKnob(Text::tr("Width"), "size", 0, 8);
    addKnob(Text::tr("Depth"), "size", 1, 8);
    addKnob(Text::tr("Smallest lot"), "lot_area", 0, 10, 1800);
    addKnob(Text::tr("Largest lot"), "lot_area", 1, 10, 4000);
    addKnob(Text::tr("Avenues"), "avenue_width", 0, 0.5F);
    addKnob(Text::tr("Alleys"), "alley_width", 0, 0.5F);
    addKnob(Text::tr("Plazas"), "plazas", 0, 0.01F);
    addKnob(Text::tr("Fewest floors"), "floors", 0, 1);
    addKnob(Text::tr("Most floors"), "floors", 1, 1);
    addKnob(Text::tr("Floor height"), "floor_height", 0, 0.25F);
    addKnob(Text::tr("Smallest room"), "room_size", 0, 2, 20);
    addKnob(Text::tr("Largest room"), "room_size", 1, 2);
    addKnob(Text::tr("Windows"), "windows", 0, 0.01F);
    addKnob(Text::tr("Clutter"), "clutter", 0, 0.01F);
}

void CitySliders::addKnob(const QString& label, const QString& property, int part, float step, float most)
{
    const Knob knob{typeOf<City>().find(property), part, step, new QSlider(Qt::Horizontal), new QLabel};
    const Range& range = knob.property->range;
    knob.slider->setObjectName(QString("city.%1.%2").arg(property).arg(part));
    knob.slider->setRange(qRound(range.min / step), qRound((most > 0 ? most : range.max) / step));
    knob.slider->setToolTip(knob.property->tooltip);
    knob.number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const int row = m_grid->rowCount();
    m_grid->addWidget(new QLabel(label), row, 0);
    m_grid->addWidget(knob.slider, row, 1);
    m_grid->addWidget(knob.number, row, 2);
    connect(knob.slider, &QSlider::valueChanged, this, [this, knob](int steps) { move(knob, steps); });
    connect(knob.slider, &QSlider::sliderReleased, this, [this] { finishDrag(); });
    m_knobs.push_back(knob);
}

void CitySliders::showCity(const LevelCity& city)
{
    m_city = city.id;
    const Fields fields = tableOf<City>().write(city.settings);
    for (const Knob& knob : m_knobs) {
        const Value value = fields[knob.property->name];
        const float number =
            std::holds_alternative<float>(value) ? std::get<float>(value) : std::get<glm::vec2>(value)[knob.part];
        const QSignalBlocker quiet(knob.slider);
        knob.slider->setValue(qRound(number / knob.step));
        knob.number->setText(knob.property->range.max == 1
                                 ? Text::tr("%1%").arg(qRound(100 * number))
                                 : (numberText(number) + ' ' + knob.property->range.unit).trimmed());
    }
}

void CitySliders::move(const Knob& knob, int steps)
{
    const QString& property = knob.property->name;
    const auto city = m_bench.document().level().entities.value(m_city).get<City>();
    const float number = std::round(static_cast<float>(steps) * knob.step * 100) / 100;
    Value value = tableOf<City>().write(city)[property];
    if (auto* range = std::get_if<glm::vec2>(&value)) {
        (*range)[knob.part] = number;
        *range = keepApart(property, *range, knob.part, city);
    } else {
        value = number;
    }
    if (!m_drag)
        m_drag.emplace(m_bench.document(), Text::tr("Change City"));
    if (!m_drag->set(m_city, typeOf<City>().name, property, value) || !knob.slider->isSliderDown())
        finishDrag(knob.slider->objectName());
}

void CitySliders::finishDrag(const QString& gesture)
{
    if (m_drag)
        m_drag->commit(gesture);
    m_drag.reset();
}

} // namespace skerry::city
