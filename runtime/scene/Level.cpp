#include "runtime/scene/Level.h"

namespace skerry {

EntityId Entity::parent() const
{
    const auto field = placement.find(QStringLiteral("parent"));
    return field == placement.end() ? EntityId() : EntityId(std::get<QString>(*field));
}

void Entity::visitTexts(const ComponentCatalog& catalog, PropertyKind kind,
                        const std::function<void(const Property&, QString&)>& visit)
{
    typeOf<Placement>().visitTexts(placement, kind, visit);
    for (auto [name, fields] : components.asKeyValueRange())
        catalog.value(name)->visitTexts(fields, kind, visit);
}

glm::mat4 Entity::localTransform() const
{
    const auto local = get<Placement>();
    return composeTransform(local.position, local.rotation, local.scale);
}

glm::mat4 Level::worldTransform(const EntityId& id) const
{
    glm::mat4 transform(1);
    for (auto entity = entities.find(id); entity != entities.end(); entity = entities.find(entity->parent()))
        transform = entity->localTransform() * transform;
    return transform;
}

QString Level::displayName(const EntityId& id) const
{
    const QString name = entities.value(id).get<Placement>().name;
    return name.isEmpty() ? id.text() : name;
}

std::optional<QString> Level::objectionToParent(const EntityId& id, const EntityId& parent) const
{
    if (!parent.isEmpty() && !entities.contains(parent)) {
        QStringList ids;
        for (const EntityId& other : entities.keys())
            ids.append(other.text());
        return Text::tr("The parent '%1' is not in this level. %2").arg(parent.text(), suggestion(parent.text(), ids));
    }
    int depth = 0;
    for (EntityId ancestor = parent; !ancestor.isEmpty(); ancestor = entities.value(ancestor).parent()) {
        if (ancestor == id)
            return Text::tr("'%1' would be its own ancestor. Choose another parent.").arg(id.text());
        if (++depth > deepestHierarchy)
            return Text::tr("The parents of '%1' form a cycle, or go more than %2 deep.")
                .arg(id.text(), QString::number(deepestHierarchy));
    }
    return std::nullopt;
}

} // namespace skerry
