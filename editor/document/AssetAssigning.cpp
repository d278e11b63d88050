#include "editor/document/AssetAssigning.h"

#include "editor/document/Transaction.h"
#include "editor/pipeline/AssetListing.h"
#include "runtime/scene/ModelScenery.h"

namespace skerry {

namespace {

/// The component and the name of the first property that holds a material.
std::optional<std::pair<QString, QString>> materialPropertyOf(const Entity& entity, const ComponentCatalog& catalog)
{
    for (const QString& component : entity.components.keys()) {
        for (const Property& property : catalog.value(component)->properties) {
            if (property.assetKind == MaterialAsset::kind)
                return std::pair(component, property.name);
        }
    }
    return std::nullopt;
}

} // namespace

bool takesMaterial(const Entity& entity, const ComponentCatalog& catalog)
{
    return entity.has<ModelComponent>() || materialPropertyOf(entity, catalog);
}

Status assignMaterial(Workbench& bench, const EntityIds& ids, const AssetPath& material, const std::optional<Ray>& ray)
{
    Document& document = bench.document();
    Transaction transaction(document, Text::tr("Apply material %1").arg(assetName(material)));
    for (const EntityId& id : ids) {
        const Entity entity = document.level().entities.value(id);
        if (const auto target = materialPropertyOf(entity, document.catalog())) {
            SKERRY_CHECK(transaction.set(id, target->first, target->second, material.text()));
        } else if (entity.has<ModelComponent>()) {
            const QString component = typeOf<ModelComponent>().name;
            const auto scenery = std::dynamic_pointer_cast<const ModelScenery>(bench.stage().find(id, component));
            const Rows rows = std::get<Rows>(entity.fieldsOf(component).value("materials", Rows()));
            const QString slot = scenery && ray ? scenery->slotAt(*ray) : QString();
            SKERRY_CHECK(transaction.set(id, component, "materials", withSlotMaterial(rows, slot, material)));
        }
    }
    transaction.commit();
    return {};
}

Status relinkAsset(Document& document, const AssetPath& from, const AssetPath& to)
{
    EntityStates states;
    for (const auto& [id, original] : document.level().entities.asKeyValueRange()) {
        Entity entity = original;
        entity.visitTexts(document.catalog(), PropertyKind::Asset, [&](const Property&, QString& path) {
            if (path == from.text())
                path = to.text();
        });
        if (entity != original)
            states.insert(id, entity);
    }
    Transaction transaction(document, Text::tr("Relink %1").arg(assetName(from)));
    SKERRY_CHECK(transaction.replace(states));
    transaction.commit();
    return {};
}

} // namespace skerry
