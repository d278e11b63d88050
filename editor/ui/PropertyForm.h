#pragma once

#include "editor/ui/PropertyEditor.h"

class QLabel;
class QToolButton;

namespace skerry {

/// A labelled row for each property of a table: for components, assets, settings and the items of lists alike.
class PropertyForm : public QWidget {
public:
    /// No value resets the property. `continues` is true for a further step of one gesture.
    using ChangeHandler =
        std::function<void(const QString& property, const std::optional<Value>& value, bool continues)>;

    PropertyForm(const ComponentType& type, const Workbench& bench, const ChangeHandler& changed);

    /// Takes the set fields; the other rows show their defaults.
    void showFields(const Fields& fields) { showFields(QList{fields}); }

    /// Several at once: shows the last, and marks the rows in which they differ. With `inherited`, it is what differs
    /// from that, and not from the defaults, that stands out and can be reset.
    void showFields(const QList<Fields>& all, const std::optional<Fields>& inherited = std::nullopt);

    /// Groups fold and previews play either way.
    void setEditable(bool isEditable);

private:
    struct FormRow {
        QString property;
        QLabel* label;
        PropertyEditor editor;
        QToolButton* reset;
        QString group;
        bool canBeReset = false;
    };

    QToolButton* makeFold(const QString& group);
    void showOpenGroups();

    const ComponentType& m_type;
    std::shared_ptr<const AssetStore> m_assets;
    std::vector<FormRow> m_rows;
    QMap<QString, QToolButton*> m_folds;
    std::vector<Preview> m_previews;
};

/// A form that keeps `fields` up to date by itself, and calls `changed` after each edit. `fields` must outlive it.
PropertyForm* makeBoundForm(const ComponentType& type, const Workbench& bench, Fields& fields,
                            const std::function<void()>& changed = {});

QToolButton* makeSmallButton(const QString& iconName, const QString& tooltip);

} // namespace skerry
