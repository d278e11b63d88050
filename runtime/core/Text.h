#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace skerry {

/// The translation context of all text that users see: `Text::tr("…")`.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A sentence to follow "unknown word": the nearest valid one if any is near, else all of them.
QString suggestion(const QString& word, const QStringList& valid);

/// The shortest text that reads back as exactly this number, in any locale.
QString numberText(float value);

} // namespace skerry
