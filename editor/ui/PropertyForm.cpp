#include "editor/ui/PropertyForm.h"

#include "editor/ui/Theme.h"
#include "runtime/simulation/Archetype.h"

#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace skerry {

PropertyForm::PropertyForm(const ComponentType& type, const Workbench& bench, const ChangeHandler& changed)
    : m_type(type), m_assets(bench.assets())
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setColumnMinimumWidth(0, 88);
    grid->setColumnStretch(1, 1);
    QString group;
    for (const Property& property : type.properties) {
        if (std::exchange(group, property.group) != property.group && !group.isEmpty())
            grid->addWidget(makeFold(group), grid->rowCount(), 0, 1, 3);
        const auto edit = [changed, name = property.name](const std::optional<Value>& value, bool continues) {
            changed(name, value, continues);
        };
        const FormRow& row = m_rows.emplace_back(
            FormRow{property.name, new QLabel(labelOf(property.name)), makePropertyEditor(property, bench, edit),
                    makeSmallButton("undo", Text::tr("Reset to the default")), group});
        row.editor.widget->setObjectName(type.name + '.' + property.name);
        row.reset->setObjectName("reset " + type.name + '.' + property.name);
        connect(row.reset, &QToolButton::clicked, this, [edit] { edit(std::nullopt, false); });
        const QString unit = property.range.unit;
        row.label->setToolTip(unit.isEmpty() ? property.tooltip : property.tooltip + " (" + unit + ')');
        row.editor.widget->setToolTip(row.label->toolTip());

        const int line = grid->rowCount();
        grid->addWidget(row.label, line, 0);
        grid->addWidget(row.reset, line, 2);
        if (property.rowType)
            grid->addWidget(row.editor.widget, line + 1, 0, 1, 3);
        else
            grid->addWidget(row.editor.widget, line, 1);
    }
    for (const auto& makePreview : bench.registry().previews.values(type.name))
        grid->addWidget(m_previews.emplace_back(makePreview(bench, changed)).widget, grid->rowCount(), 0, 1, 3);
    showOpenGroups();
}

QToolButton* PropertyForm::makeFold(const QString& group)
{
    QToolButton* fold = m_folds[group] = new QToolButton;
    fold->setObjectName("fold");
    fold->setText(group);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    fold->setAutoRaise(true);
    const QString key = "forms/" + toHex(hashOf(group));
    fold->setArrowType(QSettings().value(key).toBool() ? Qt::DownArrow : Qt::RightArrow);
    connect(fold, &QToolButton::clicked, this, [this, fold, key] {
        const bool opens = fold->arrowType() != Qt::DownArrow;
        fold->setArrowType(opens ? Qt::DownArrow : Qt::RightArrow);
        QSettings().setValue(key, opens);
        showOpenGroups();
    });
    return fold;
}

void PropertyForm::showOpenGroups()
{
    for (const FormRow& row : m_rows) {
        const bool isOpen = row.group.isEmpty() || m_folds[row.group]->arrowType() == Qt::DownArrow;
        row.label->setVisible(isOpen);
        row.editor.widget->setVisible(isOpen);
        QSizePolicy policy = row.reset->sizePolicy();
        policy.setRetainSizeWhenHidden(isOpen);
        row.reset->setSizePolicy(policy);
        row.reset->setVisible(isOpen && row.canBeReset);
    }
}

void PropertyForm::setEditable(bool isEditable)
{
    for (const FormRow& row : m_rows) {
        row.editor.widget->setEnabled(isEditable);
        row.reset->setEnabled(isEditable);
    }
}

void PropertyForm::showFields(const QList<Fields>& all, const std::optional<Fields>& inherited)
{
    const auto complete = [&](const Fields& fields) {
        return m_type.complete(withArchetype(m_type.name, fields, *m_assets));
    };
    const Fields given = withArchetype(m_type.name, all.last(), *m_assets);
    const Fields shown = m_type.complete(given);
    for (FormRow& row : m_rows) {
        const auto isSet = [&](const Fields& fields) { return fields.contains(row.property); };
        const auto differs = [&](const Fields& fields) {
            if (isSet(fields) != isSet(all.last()))
                return complete(fields)[row.property] != shown[row.property];
            return isSet(fields) && fields[row.property] != all.last()[row.property];
        };
        // Lists keep their items as they were given, so that editing one does not write out every default.
        row.editor.show(given.value(row.property, shown[row.property]));
        row.label->setText(labelOf(row.property) + (std::ranges::any_of(all, differs) ? " ≠" : ""));
        const bool isOverride = inherited && complete(*inherited)[row.property] != shown[row.property];
        row.canBeReset = inherited ? isOverride : std::ranges::any_of(all, isSet);
        QFont font = row.label->font();
        font.setBold(isOverride);
        row.label->setFont(font);
    }
    showOpenGroups();
    for (const Preview& preview : m_previews)
        preview.show(given);
}

PropertyForm* makeBoundForm(const ComponentType& type, const Workbench& bench, Fields& fields,
                            const std::function<void()>& changed)
{
    const auto form = std::make_shared<PropertyForm*>();
    *form = new PropertyForm(
        type, bench, [form, &fields, changed](const QString& property, const std::optional<Value>& value, bool) {
            setField(fields, property, value);
            (*form)->showFields(fields);
            if (changed)
                changed();
        });
    (*form)->showFields(fields);
    return *form;
}

QToolButton* makeSmallButton(const QString& iconName, const QString& tooltip)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tooltip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize({12, 12});
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    return button;
}

} // namespace skerry
