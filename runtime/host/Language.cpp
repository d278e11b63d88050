#include "runtime/host/Language.h"

#include "runtime/core/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace skerry {

QString Language::folder()
{
    return installedPath("share/skerry/translations");
}

QMap<QString, QString> Language::installed()
{
    QMap<QString, QString> names{{"en", "English"}};
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"skerry_*.qm"}, QDir::Files)) {
        const QString locale = file.completeBaseName().section('_', 1);
        const QString name = QLocale(locale).nativeLanguageName();
        if (!names.contains(locale))
            names.insert(locale, name.isEmpty() ? locale : name.left(1).toUpper() + name.mid(1));
    }
    return names;
}

void Language::choose(const QString& locale)
{
    if (std::exchange(m_locale, locale) == locale)
        return;
    m_translator = std::make_unique<QTranslator>();
    if (m_translator->load(locale.isEmpty() ? QLocale() : QLocale(locale), "skerry", "_", folder()))
        QCoreApplication::installTranslator(m_translator.get());
}

} // namespace skerry
