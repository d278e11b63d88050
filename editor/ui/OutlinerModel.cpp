#include "editor/ui/OutlinerModel.h"

#include "editor/document/Arranging.h"
#include "editor/tools/LevelDisplay.h"
#include "editor/ui/Theme.h"
#include "runtime/scene/Prefabs.h"

#include <QColor>
#include <QMimeData>
#include <QScopedValueRollback>

namespace skerry {

namespace {

constexpr auto entitiesType = "application/vnd.skerry.entities";

QString nameOf(const EntityId& id, const Entity& entity)
{
    const auto name = entity.placement.find(QStringLiteral("name"));
    return name == entity.placement.end() || std::get<QString>(*name).isEmpty() ? id.text() : std::get<QString>(*name);
}

/// Puts "Tree 9" before "Tree 10", by writing each number's length before it.
QString sortKeyOf(const QString& name)
{
    QString key;
    for (qsizetype i = 0; i < name.size(); ++i) {
        if (name[i].isDigit() && (i == 0 || !name[i - 1].isDigit()))
            key += QChar(
                static_cast<int>(std::find_if_not(name.begin() + i, name.end(), [](QChar c) { return c.isDigit(); }) -
                                 name.begin() - i));
        key += name[i].toLower();
    }
    return key;
}

QString flagOf(const QModelIndex& index)
{
    return index.column() == OutlinerModel::HiddenColumn ? "hidden" : "locked";
}

} // namespace

OutlinerModel::OutlinerModel(Document& document) : m_document(document)
{
    rebuild();
    connect(&document, &Document::entitiesChanged, this, &OutlinerModel::followEdit);
}

bool OutlinerModel::comesBefore(const Node* one, const Node* other)
{
    return std::tie(one->sortKey, one->id) < std::tie(other->sortKey, other->id);
}

bool OutlinerModel::isListed(const EntityId& id, const Entity& entity) const
{
    const auto matches = [this](const QString& text) { return text.contains(m_search, Qt::CaseInsensitive); };
    return m_search.isEmpty() || matches(nameOf(id, entity)) || id.text() == m_search ||
           std::ranges::any_of(entity.components.keys(), matches, labelOf);
}

void OutlinerModel::setSearch(const QString& text)
{
    m_search = text.trimmed();
    rebuild();
}

void OutlinerModel::rebuild()
{
    beginResetModel();
    m_root.children.clear();
    m_nodes.clear();
    for (const auto& [id, entity] : m_document.level().entities.asKeyValueRange()) {
        if (!isListed(id, entity))
            continue;
        Node& node = m_nodes[id.text()];
        node.id = id;
        node.name = nameOf(id, entity);
        node.sortKey = sortKeyOf(node.name);
        node.parent = entity.parent().isEmpty() || !m_search.isEmpty() ? &m_root : &m_nodes[entity.parent().text()];
        node.parent->children.push_back(&node);
    }
    std::ranges::sort(m_root.children, comesBefore);
    for (auto& [id, node] : m_nodes)
        std::ranges::sort(node.children, comesBefore);
    endResetModel();
}

void OutlinerModel::followEdit(const EntityIds& ids)
{
    const QScopedValueRollback changing(m_isChanging, true);
    const Entities& entities = m_document.level().entities;
    EntityIds misplaced = ids;
    misplaced.removeIf([&](const EntityId& id) {
        const auto entity = entities.find(id);
        const auto node = m_nodes.find(id.text());
        if (entity == entities.end() || !isListed(id, *entity))
            return node == m_nodes.end();
        return node != m_nodes.end() && node->second.name == nameOf(id, *entity) &&
               (!m_search.isEmpty() || node->second.parent->id == entity->parent());
    });
    // A few leaves are moved one by one, which spares a large level the sorting; anything more is laid out anew.
    const auto isLeaf = [&](const EntityId& id) {
        return !m_document.hasChildren(id) && (!m_nodes.contains(id.text()) || m_nodes[id.text()].children.empty());
    };
    if (misplaced.size() > 32 || !std::ranges::all_of(misplaced, isLeaf)) {
        rebuild();
        return;
    }
    for (const EntityId& id : misplaced) {
        if (const QModelIndex old = indexOf(id); old.isValid()) {
            beginRemoveRows(old.parent(), old.row(), old.row());
            std::vector<Node*>& siblings = m_nodes[id.text()].parent->children;
            siblings.erase(siblings.begin() + old.row());
            endRemoveRows();
            m_nodes.erase(id.text());
        }
        if (!entities.contains(id) || !isListed(id, entities[id]))
            continue;
        const EntityId parent = m_search.isEmpty() ? entities[id].parent() : EntityId();
        const QString name = nameOf(id, entities[id]);
        Node& node =
            m_nodes[id.text()] = {id, name, sortKeyOf(name), parent.isEmpty() ? &m_root : &m_nodes[parent.text()], {}};
        const auto place = std::ranges::lower_bound(node.parent->children, &node, comesBefore);
        const auto row = static_cast<int>(place - node.parent->children.begin());
        beginInsertRows(indexOf(parent), row, row);
        node.parent->children.insert(place, &node);
        endInsertRows();
    }
}

QModelIndex OutlinerModel::indexOf(const EntityId& id) const
{
    const auto found = m_nodes.find(id.text());
    if (found == m_nodes.end())
        return {};
    const std::vector<Node*>& siblings = found->second.parent->children;
    return createIndex(
        static_cast<int>(std::ranges::lower_bound(siblings, &found->second, comesBefore) - siblings.begin()), 0,
        &found->second);
}

EntityId OutlinerModel::idOf(const QModelIndex& index)
{
    return index.isValid() ? static_cast<const Node*>(index.constInternalPointer())->id : EntityId();
}

QModelIndex OutlinerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeOf(parent).children[row]) : QModelIndex();
}

QModelIndex OutlinerModel::parent(const QModelIndex& index) const
{
    return index.isValid() && nodeOf(index).parent != &m_root ? indexOf(nodeOf(index).parent->id) : QModelIndex();
}

int OutlinerModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(nodeOf(parent).children.size());
}

QVariant OutlinerModel::data(const QModelIndex& index, int role) const
{
    const Entities& entities = m_document.level().entities;
    const Entity entity = entities.value(idOf(index));
    if (index.column() != NameColumn) {
        const bool isOn = entity.placement.value(flagOf(index)) == Value(true);
        if (role == Qt::ToolTipRole)
            return typeOf<Placement>().find(flagOf(index))->tooltip;
        return role == Qt::DecorationRole ? icon(isOn ? flagOf(index) : "not_" + flagOf(index)) : QVariant();
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return nodeOf(index).name;
    if (role == Qt::DecorationRole)
        return icon(iconNameOf(entity));
    if (role == Qt::ForegroundRole && instanceOf(entities, idOf(index)))
        return QColor(0x8fc7ff);
    return {};
}

bool OutlinerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const EntityId id = idOf(index);
    const QString name = value.toString().trimmed();
    // Later, since a new name moves the row that the view is still editing.
    const auto rename = [this, id, name] {
        Transaction transaction(m_document, Text::tr("Rename"));
        if (transaction.set(id, {}, "name", name.isEmpty() ? std::nullopt : std::optional<Value>(name)))
            transaction.commit();
    };
    if (name != nodeOf(index).name)
        QMetaObject::invokeMethod(this, rename, Qt::QueuedConnection);
    return true;
}

void OutlinerModel::toggle(const QModelIndex& index)
{
    const bool isOn = m_document.level().entities[idOf(index)].placement.value(flagOf(index)) == Value(true);
    Transaction transaction(m_document, Text::tr("Set %1").arg(labelOf(flagOf(index))));
    if (m_isEditable &&
        transaction.set(idOf(index), {}, flagOf(index), isOn ? std::nullopt : std::optional<Value>(true)))
        transaction.commit();
}

Qt::ItemFlags OutlinerModel::flags(const QModelIndex& index) const
{
    if (index.column() > NameColumn)
        return Qt::ItemIsEnabled;
    const Qt::ItemFlags editing = Qt::ItemIsEditable | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (m_isEditable ? editing : Qt::NoItemFlags);
}

QStringList OutlinerModel::mimeTypes() const
{
    return {entitiesType};
}

/// What is dragged is the selection, so the data only has to say so.
QMimeData* OutlinerModel::mimeData(const QModelIndexList& /*indexes*/) const
{
    auto* data = new QMimeData;
    data->setData(entitiesType, "selection");
    return data;
}

bool OutlinerModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                 const QModelIndex& parent)
{
    return bool(reparent(m_document, m_document.selection(), idOf(parent)));
}

} // namespace skerry
