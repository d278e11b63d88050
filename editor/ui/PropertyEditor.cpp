#include "editor/ui/PropertyEditor.h"

#include "editor/ui/AssetPicker.h"
#include "editor/ui/ListEditor.h"
#include "editor/ui/NumberBox.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QWheelEvent>

#include <glm/gtc/color_space.hpp>

namespace skerry {

namespace {

/// Lists its choices when it opens, since there can be thousands and they change.
class Chooser : public QComboBox {
public:
    using Choices = QList<std::pair<QString, QString>>; ///< Label and value.

    Chooser(std::function<Choices()> choices, const EditHandler& edited) : m_choices(std::move(choices))
    {
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QComboBox::activated, this, [this, edited] { edited(currentData().toString(), false); });
    }

    void showChoice(const QString& label, const QString& value)
    {
        clear();
        addItem(label, value);
    }

    void showPopup() override
    {
        const QVariant current = currentData();
        clear();
        for (const auto& [label, value] : m_choices())
            addItem(label, value);
        // A missing asset keeps its place in the list.
        if (findData(current) < 0)
            addItem(current.toString(), current);
        setCurrentIndex(findData(current));
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    std::function<Choices()> m_choices;
};

template <typename Number>
PropertyEditor numberEditor(const Property& property, const EditHandler& edited)
{
    auto* box =
        new NumberBox(property, [=](float number, bool continues) { edited(static_cast<Number>(number), continues); });
    return {box, [=](const Value& value) { box->showNumber(static_cast<float>(std::get<Number>(value))); }};
}

template <typename Vector>
PropertyEditor vectorEditor(const Property& property, const EditHandler& edited)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    // Kept apart from the boxes, so that editing one axis does not round the others.
    const auto current = std::make_shared<Vector>();
    std::vector<NumberBox*> boxes;
    for (int axis = 0; axis < Vector::length(); ++axis) {
        layout->addWidget(boxes.emplace_back(new NumberBox(property, [=](float number, bool continues) {
            Vector changed = *current;
            changed[axis] = number;
            edited(changed, continues);
        })));
    }
    return {row, [=](const Value& value) {
                *current = std::get<Vector>(value);
                for (int axis = 0; axis < Vector::length(); ++axis)
                    boxes[axis]->showNumber((*current)[axis]);
            }};
}

PropertyEditor flagEditor(const EditHandler& edited)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isOn) { edited(isOn, false); });
    return {box, [=](const Value& value) { box->setChecked(std::get<bool>(value)); }};
}

PropertyEditor textEditor(const EditHandler& edited)
{
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [=] {
        if (!line->isModified())
            return;
        line->setModified(false);
        edited(line->text(), false);
    });
    return {line, [=](const Value& value) {
                if (line->text() != std::get<QString>(value))
                    line->setText(std::get<QString>(value));
            }};
}

PropertyEditor colorEditor(const EditHandler& edited)
{
    auto* button = new QPushButton;
    const auto current = std::make_shared<QColor>();
    QObject::connect(button, &QPushButton::clicked, button, [=] {
        const QColor chosen = QColorDialog::getColor(*current, button->window());
        const glm::dvec3 linear = glm::convertSRGBToLinear(glm::vec3(chosen.redF(), chosen.greenF(), chosen.blueF()));
        if (chosen.isValid() && chosen.rgb() != current->rgb())
            edited(glm::vec3(glm::round(linear * 1000.0) / 1000.0), false);
    });
    return {button, [=](const Value& value) {
                const glm::vec3 shown = glm::convertLinearToSRGB(std::get<glm::vec3>(value));
                *current = QColor::fromRgbF(shown.r, shown.g, shown.b);
                button->setStyleSheet("QPushButton { border: 1px solid #14161b; min-height: 18px; background: " +
                                      current->name() + "; }");
            }};
}

PropertyEditor chooserEditor(const std::function<QStringList()>& values,
                             const std::function<QString(const QString&)>& label, const EditHandler& edited)
{
    const auto choices = [=] {
        Chooser::Choices list;
        for (const QString& value : values())
            list.emplace_back(label(value), value);
        return list;
    };
    auto* chooser = new Chooser(choices, edited);
    return {chooser, [=](const Value& value) {
                chooser->showChoice(label(std::get<QString>(value)), std::get<QString>(value));
            }};
}

PropertyEditor entityEditor(const Level& level, const EditHandler& edited)
{
    const auto nameOf = [&level](const QString& id) {
        return id.isEmpty() ? Text::tr("None") : level.displayName(EntityId(id));
    };
    const auto ids = [&level] {
        QMultiMap<QString, QString> byName{{{}, {}}};
        for (const EntityId& id : level.entities.keys())
            byName.insert(level.displayName(id).toLower(), id.text());
        return byName.values();
    };
    return chooserEditor(ids, nameOf, edited);
}

} // namespace

PropertyEditor makePropertyEditor(const Property& property, const Workbench& bench, const EditHandler& edited)
{
    switch (property.kind) {
    case PropertyKind::Flag:
        return flagEditor(edited);
    case PropertyKind::Integer:
        return numberEditor<int>(property, edited);
    case PropertyKind::Number:
        return numberEditor<float>(property, edited);
    case PropertyKind::Vector2:
        return vectorEditor<glm::vec2>(property, edited);
    case PropertyKind::Vector3:
        return vectorEditor<glm::vec3>(property, edited);
    case PropertyKind::Color:
        return colorEditor(edited);
    case PropertyKind::Choice:
        return chooserEditor([&property] { return property.choices; }, labelOf, edited);
    case PropertyKind::Asset:
        return makeAssetEditor(property.assetKind, bench, edited);
    case PropertyKind::Entity:
        return entityEditor(bench.document().level(), edited);
    case PropertyKind::List:
        return makeListEditor(property, bench, edited);
    case PropertyKind::Text:
        break;
    }
    return textEditor(edited);
}

} // namespace skerry
