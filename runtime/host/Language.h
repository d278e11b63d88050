#pragma once

#include <QMap>
#include <QTranslator>

namespace skerry {

/// Translates the game's text for as long as it lives.
class Language {
public:
    /// Holds `skerry_LOCALE.qm` for each translation.
    static QString folder();

    /// English and the installed translations: each language's own name for itself, by locale.
    static QMap<QString, QString> installed();

    /// An empty locale is the system's.
    void choose(const QString& locale);

private:
    std::unique_ptr<QTranslator> m_translator;
    std::optional<QString> m_locale;
};

} // namespace skerry
