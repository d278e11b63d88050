#pragma once

#include "editor/document/PlayTuning.h"
#include "editor/document/Workbench.h"

class QWidget;

namespace skerry {

/// A page for any table of properties. `accepted` gets the fields when the user confirms.
void showFieldsDialog(QWidget* parent, const QString& title, const ComponentType& type, const Workbench& bench,
                      const Fields& fields, const std::function<void(const Fields&)>& accepted);

/// Lets the designer choose which of the changes made in play go into the level.
void offerToKeep(QWidget* parent, Workbench& bench, const std::vector<TunedProperty>& tuned);

/// The same table, with a text property offered as a list of choices.
ComponentType withChoices(ComponentType type, const QString& property, const QStringList& choices);

} // namespace skerry
