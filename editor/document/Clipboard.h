#pragma once

#include "editor/document/Document.h"

#include <QMimeData>

namespace skerry {

/// The selection as the text of a level, which can be pasted into any level or any text editor.
std::unique_ptr<QMimeData> copySelection(const Document& document);

/// Takes the text of a level, or just the entities from one.
Status paste(Document& document, const QMimeData& data);

} // namespace skerry
