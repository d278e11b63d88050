#include "editor/ui/FormDialogs.h"

#include "editor/ui/Dialogs.h"
#include "editor/ui/PropertyForm.h"
#include "runtime/scene/FieldsYaml.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace skerry {

namespace {

class ConfirmDialog : public QDialog {
public:
    ConfirmDialog(QWidget* parent, const QString& title, const QString& explanation) : QDialog(parent)
    {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        auto* label = new QLabel(explanation);
        label->setObjectName("hint");
        (new QVBoxLayout(this))->addWidget(label);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void openWith(QWidget* content)
    {
        layout()->addWidget(content);
        layout()->addWidget(buttons);
        resize(480, 340);
        open();
    }

    QDialogButtonBox* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

QString describe(const Document& document, const TunedProperty& tuned)
{
    const ComponentType& type = *document.typeNamed(tuned.component);
    Fields fields = document.level().entities[tuned.entity].fieldsOf(tuned.component);
    const auto text = [&] {
        return valueText(type.complete(fields)[tuned.property], type.find(tuned.property)->rowType);
    };
    const QString before = text();
    setField(fields, tuned.property, tuned.value);
    return QString("%1  ·  %2:  %3  →  %4")
        .arg(document.level().displayName(tuned.entity), labelOf(tuned.property), before, text());
}

} // namespace

void showFieldsDialog(QWidget* parent, const QString& title, const ComponentType& type, const Workbench& bench,
                      const Fields& fields, const std::function<void(const Fields&)>& accepted)
{
    auto* dialog = new ConfirmDialog(parent, title, type.tooltip);
    dialog->setObjectName(type.name + "Dialog");
    // The connection below keeps both alive for as long as the form.
    const auto state = std::make_shared<std::pair<ComponentType, Fields>>(type, fields);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(makeBoundForm(state->first, bench, state->second, [state] {}));
    column->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    QObject::connect(dialog, &QDialog::accepted, dialog, [state, accepted] { accepted(state->second); });
    dialog->openWith(scroller);
}

void offerToKeep(QWidget* parent, Workbench& bench, const std::vector<TunedProperty>& tuned)
{
    auto* dialog =
        new ConfirmDialog(parent, Text::tr("Keep Changes?"), Text::tr("These were changed while the game ran."));
    dialog->setObjectName("keepChanges");
    dialog->buttons->button(QDialogButtonBox::Ok)->setText(Text::tr("Keep the Ticked"));
    dialog->buttons->button(QDialogButtonBox::Cancel)->setText(Text::tr("Discard All"));
    auto* list = new QListWidget;
    for (const TunedProperty& property : tuned)
        (new QListWidgetItem(describe(bench.document(), property), list))->setCheckState(Qt::Checked);
    QObject::connect(dialog, &QDialog::accepted, &bench, [=, &bench] {
        std::vector<TunedProperty> kept;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                kept.push_back(tuned[row]);
        }
        if (const Status status = keepTunedProperties(bench.document(), kept, bench.registry().editFollowers); !status)
            showError(parent, Text::tr("Not Kept"), status.error());
    });
    dialog->openWith(list);
}

ComponentType withChoices(ComponentType type, const QString& property, const QStringList& choices)
{
    Property& found = *std::ranges::find(type.properties, property, &Property::name);
    found.kind = PropertyKind::Choice;
    found.choices = choices;
    return type;
}

} // namespace skerry
