#pragma once

#include "editor/ui/AssetList.h"
#include "editor/ui/AssetTasks.h"

#include <QScrollArea>

class QLabel;

namespace skerry {

class PropertyForm;

/// The settings of the asset that is selected in the browser: a material's own, or a model's import settings and slots.
class AssetDetails : public QScrollArea {
public:
    AssetDetails(const Workbench& bench, AssetTasks& tasks) : m_bench(bench), m_tasks(tasks)
    {
        setWidgetResizable(true);
    }

    /// Null for none. Reads the file anew, but keeps the forms for the same asset, so that typing is not interrupted.
    void showItem(const AssetList::Item* item);

private:
    void showHint(const QString& text);
    void setPage(QWidget* page);
    void rebuild(const ComponentType& type, const QStringList& slotNames);
    void setSlot(const QString& slot, const std::optional<Value>& material);

    const Workbench& m_bench;
    AssetTasks& m_tasks;
    AssetReference m_asset;
    Fields m_fields;
    QLabel* m_fault = nullptr;
    PropertyForm* m_form = nullptr;
    PropertyForm* m_slotForm = nullptr;
    std::shared_ptr<ComponentType> m_slotType; ///< A material property for each slot.
};

} // namespace skerry
