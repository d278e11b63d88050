#include "editor/ui/AssetDetails.h"

#include "editor/pipeline/AssetSettings.h"
#include "editor/ui/Audition.h"
#include "editor/ui/PropertyForm.h"

#include <QJsonArray>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace skerry {

namespace {

constexpr auto slotsProperty = "materials";

/// Slots have a form of their own, which knows their names.
std::shared_ptr<ComponentType> withoutSlots(const ComponentType& type)
{
    auto rest = std::make_shared<ComponentType>(type);
    std::erase_if(rest->properties, [](const Property& property) { return property.name == slotsProperty; });
    return rest;
}

std::shared_ptr<ComponentType> slotTypeFor(const QStringList& names)
{
    auto type = std::make_shared<ComponentType>(ComponentType{"slot", {}});
    Fields defaults;
    for (const QString& name : names) {
        type->properties.push_back({.name = name,
                                    .kind = PropertyKind::Asset,
                                    .tooltip = Text::tr("For every instance. With none, it has the file's own."),
                                    .assetKind = MaterialAsset::kind});
        defaults.insert(name, QString());
    }
    type->complete = [defaults](const Fields& fields) {
        Fields all = defaults;
        all.insert(fields);
        return all;
    };
    return type;
}

QLabel* makeHeading(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setStyleSheet("font-weight: bold;");
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QWidget* makeSoundPage(const Workbench& bench, const AssetPath& path)
{
    auto* audition = new Audition(bench);
    audition->setSound(path);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(makeHeading(assetName(path)));
    layout->addWidget(audition);
    layout->addStretch();
    return page;
}

} // namespace

void AssetDetails::showItem(const AssetList::Item* item)
{
    if (item && item->asset.kind == Sound::kind) {
        if (std::exchange(m_asset, item->asset) != item->asset)
            setPage(makeSoundPage(m_bench, m_asset.path));
        return;
    }
    const auto place = item ? settingsPlaceOf(item->asset, *m_bench.assets()) : std::nullopt;
    const bool isFixed = item && isInStarterKit(item->asset.path);
    if (!place || (isFixed && !m_bench.assets()->tableOfKind(item->asset.kind))) {
        showHint(place ? Text::tr("The starter kit cannot be changed. An instance can have materials of its own.")
                       : Text::tr("Select an asset to edit its settings."));
        return;
    }
    const QStringList slotNames = item->description()["slots"].toVariant().toStringList();
    if (std::exchange(m_asset, item->asset) != item->asset || slotNames != m_slotType->propertyNames())
        rebuild(*place->type, slotNames);

    const auto file = place->load();
    m_fault->setText(file ? QString() : m_bench.project().shortened(file.error()).toString());
    m_fault->setVisible(!file);
    m_form->setEditable(file && !isFixed);
    m_slotForm->setEnabled(bool(file));
    m_fields = file ? file->fields() : Fields();
    m_form->showFields(m_fields);

    Fields assigned;
    const ImportSettings settings = tableOf<ImportSettings>().read(slotNames.isEmpty() ? Fields() : m_fields);
    for (const SlotMaterial& given : settings.materials) {
        for (const QString& slot : slotNames) {
            if (given.covers(slot))
                assigned.insert(slot, given.material.text());
        }
    }
    m_slotForm->showFields(assigned);
}

void AssetDetails::showHint(const QString& text)
{
    m_asset = {};
    auto* hint = new QLabel(text);
    hint->setObjectName("hint");
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setMargin(12);
    setPage(hint);
}

void AssetDetails::setPage(QWidget* page)
{
    // The old page may be in the middle of an edit, so it goes later. It stays a child, to go no later than this.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    setWidget(page);
}

void AssetDetails::rebuild(const ComponentType& type, const QStringList& slotNames)
{
    // A form only refers to its type, which its handler keeps alive.
    const auto rest = m_asset.kind == Model::kind ? withoutSlots(type) : std::make_shared<ComponentType>(type);
    m_slotType = slotTypeFor(slotNames);
    m_form = new PropertyForm(
        *rest, m_bench, [this, rest, asset = m_asset](const QString& property, const auto& value, bool continues) {
            m_tasks.set(asset, property, value, continues);
        });
    m_slotForm =
        new PropertyForm(*m_slotType, m_bench, [this, kept = m_slotType](const QString& slot, const auto& value, bool) {
            setSlot(slot, value);
        });
    m_fault = new QLabel;
    m_fault->setObjectName("asset fault");
    m_fault->setTextFormat(Qt::PlainText);
    m_fault->setWordWrap(true);
    m_fault->setStyleSheet("color: #ff8a80;");

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(8, 6, 4, 6);
    const QString name = assetName(m_asset.path);
    layout->addWidget(makeHeading(slotNames.isEmpty() ? name : Text::tr("Materials of %1").arg(name)));
    if (isInStarterKit(m_asset.path)) {
        auto* copy = new QPushButton(Text::tr("Duplicate to Edit"));
        connect(copy, &QPushButton::clicked, this, [this, asset = m_asset] { m_tasks.create(asset); });
        layout->addWidget(copy);
    }
    layout->addWidget(m_fault);
    layout->addWidget(m_slotForm);
    m_slotForm->setVisible(!slotNames.isEmpty());
    if (m_asset.kind == Model::kind)
        layout->addWidget(makeHeading(Text::tr("Import settings")));
    layout->addWidget(m_form);
    layout->addStretch();
    setPage(page);
}

void AssetDetails::setSlot(const QString& slot, const std::optional<Value>& material)
{
    const Rows rows = withSlotMaterial(std::get<Rows>(m_fields.value(slotsProperty, Rows())), slot,
                                       AssetPath(std::get<QString>(material.value_or(QString()))));
    m_tasks.set(m_asset, slotsProperty, rows.empty() ? std::nullopt : std::optional<Value>(rows), false);
}

} // namespace skerry
