#pragma once

#include "editor/document/Workbench.h"

#include <QWidget>

namespace skerry {

/// The widget for one property, made from its row of the table alone.
struct PropertyEditor {
    QWidget* widget = nullptr;

    /// Shows a value without reporting it as an edit.
    std::function<void(const Value&)> show;
};

/// `continues` is true for a further step of one gesture, such as a held arrow key.
using EditHandler = std::function<void(const Value& value, bool continues)>;

PropertyEditor makePropertyEditor(const Property& property, const Workbench& bench, const EditHandler& edited);

} // namespace skerry
