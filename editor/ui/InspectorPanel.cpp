#include "editor/ui/InspectorPanel.h"

#include "editor/document/PrefabEditing.h"
#include "editor/document/Transaction.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/Theme.h"
#include "runtime/scene/Prefabs.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace skerry {

namespace {

QLabel* makeHint(const QString& text)
{
    auto* hint = new QLabel(text);
    hint->setObjectName("hint");
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    return hint;
}

QFrame* makeSection(const QString& iconName, const QString& title)
{
    auto* section = new QFrame;
    section->setObjectName("sectionHeader");
    auto* picture = new QLabel;
    picture->setPixmap(icon(iconName).pixmap({16, 16}, section->devicePixelRatio()));
    auto* label = new QLabel(title);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(section);
    layout->setContentsMargins(6, 2, 0, 2);
    layout->addWidget(picture);
    layout->addWidget(label, 1);
    return section;
}

} // namespace

InspectorPanel::InspectorPanel(Workbench& bench) : m_bench(bench), m_editor(bench.registry().editFollowers)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Once for a burst of changes, such as the steps of a drag.
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.callOnTimeout(this, &InspectorPanel::refresh);
    // An archetype that has loaded or changed gives the rows other values.
    connect(&bench, &Workbench::entitiesRestaged, this, [this] { m_refreshTimer.start(); });
    setLiveDocument(nullptr);
}

void InspectorPanel::setLiveDocument(Document* live)
{
    Document* wanted = live ? live : &m_bench.document();
    if (m_document == wanted)
        return;
    if (m_document)
        m_document->disconnect(this);
    m_document = wanted;
    connect(wanted, &Document::selectionChanged, this, &InspectorPanel::refresh);
    connect(wanted, &Document::entitiesChanged, this, [this] { m_refreshTimer.start(); });
    m_shown.clear();
    rebuild();
    refresh();
}

void InspectorPanel::refresh()
{
    const EntityIds& ids = m_document->selection();
    const Entities& entities = m_document->level().entities;
    QStringList common = ids.isEmpty() ? QStringList() : entities[ids.last()].components.keys();
    common.removeIf([&](const QString& name) {
        return name == typeOf<PrefabLink>().name ||
               !std::ranges::all_of(ids, [&](const EntityId& id) { return entities[id].components.contains(name); });
    });
    const auto instance = ids.size() == 1 && !isLive() ? instanceOf(entities, ids.last()) : std::nullopt;
    if (ids != m_shown || common != m_shownComponents || instance != m_shownInstance) {
        m_shown = ids;
        m_shownComponents = common;
        m_shownInstance = instance;
        rebuild();
    }

    const auto inherited = instance ? inheritedBy(*m_document, ids.last()) : std::nullopt;
    for (const auto& [component, form] : m_forms.asKeyValueRange()) {
        QList<Fields> all;
        for (const EntityId& id : ids)
            all.append(entities[id].fieldsOf(component));
        form->showFields(all, inherited ? std::optional(inherited->fieldsOf(component)) : std::nullopt);
    }
}

void InspectorPanel::rebuild()
{
    m_forms.clear();
    // One of the old widgets may be in the middle of reporting the edit that led here.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    if (m_shown.isEmpty()) {
        setWidget(makeHint(Text::tr("Select something to see its properties.")));
        return;
    }

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 8, 4, 8);
    if (isLive())
        column->addWidget(
            makeHint(Text::tr("Changes apply to the running game. You choose which to keep when it stops.")));
    if (m_shown.size() > 1)
        column->addWidget(makeHint(Text::tr("%1 selected. ≠ marks where they differ.").arg(m_shown.size())));
    if (m_shownInstance)
        column->addWidget(makePrefabBar(*m_shownInstance));
    for (const QString& component : QStringList{QString()} + m_shownComponents) {
        const ComponentType& type = *m_document->typeNamed(component);
        if (!component.isEmpty())
            column->addWidget(makeHeader(type));
        const auto edit = [this, document = m_document, ids = m_shown,
                           component](const QString& property, const std::optional<Value>& value, bool continues) {
            if (!document)
                return;
            reportFailure(m_editor.set(*document, ids, component, property, value, continues));
            refresh();
        };
        column->addWidget(m_forms[component] = new PropertyForm(type, m_bench, edit));
    }
    if (!isLive())
        column->addWidget(makeAddButton());
    column->addStretch();
    setWidget(page);
}

QWidget* InspectorPanel::makeHeader(const ComponentType& type)
{
    QFrame* header = makeSection(type.name, labelOf(type.name));
    header->setToolTip(type.tooltip);
    QToolButton* remove = makeSmallButton("close", Text::tr("Remove this component"));
    remove->setEnabled(!isLive());
    connect(remove, &QToolButton::clicked, this, [this, name = type.name] { setComponent(name, std::nullopt); });
    header->layout()->addWidget(remove);
    return header;
}

QWidget* InspectorPanel::makePrefabBar(const EntityId& instance)
{
    QFrame* bar = makeSection("prefab", prefabName(m_document->level().entities[instance].get<PrefabLink>().source));
    bar->setToolTip(Text::tr("An instance of a prefab. Its overrides are bold."));
    const auto addButton = [&](const QString& text, Status (*run)(Document&, const EntityId&)) {
        auto* button = new QToolButton;
        button->setText(text);
        connect(button, &QToolButton::clicked, this,
                [this, instance, run] { reportFailure(run(*m_document, instance)); });
        bar->layout()->addWidget(button);
    };
    addButton(Text::tr("Apply"), applyInstance);
    addButton(Text::tr("Revert"), revertInstance);
    return bar;
}

QWidget* InspectorPanel::makeAddButton()
{
    auto* button = new QPushButton(Text::tr("Add Component"));
    auto* menu = new QMenu(button);
    for (const QString& name : m_document->catalog().keys()) {
        if (!m_shownComponents.contains(name) && name != typeOf<PrefabLink>().name)
            menu->addAction(icon(name), labelOf(name), this, [this, name] { setComponent(name, Fields()); });
    }
    button->setMenu(menu);
    return button;
}

void InspectorPanel::setComponent(const QString& component, const std::optional<Fields>& fields)
{
    Transaction transaction(*m_document, (fields ? Text::tr("Add %1") : Text::tr("Remove %1")).arg(labelOf(component)));
    for (const EntityId& id : EntityIds(m_shown)) {
        if (!fields || !m_document->level().entities[id].components.contains(component))
            transaction.setComponent(id, component, fields);
    }
    transaction.commit();
}

void InspectorPanel::reportFailure(const Status& status)
{
    if (!status)
        showError(window(), Text::tr("Not Changed"), status.error());
}

} // namespace skerry
