#include "plugins/animation/runtime/NameWords.h"

#include <QRegularExpression>

namespace skerry {

NameWords::NameWords(const QString& name)
{
    static const QRegularExpression word("[0-9]H(?![a-z])|[0-9]h|[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
    // Exporters put the name of the armature or a namespace in front.
    const QString own = name.sliced(std::max(name.lastIndexOf('|'), name.lastIndexOf(':')) + 1);
    for (const QRegularExpressionMatch& match : word.globalMatch(own))
        m_words << match.captured().toLower();
}

bool NameWords::hasStem(QStringView stem) const
{
    return std::ranges::any_of(m_words,
                               [stem](const QString& word) { return word.startsWith(stem) || word.endsWith(stem); });
}

bool NameWords::hasAnyStem(const QStringList& stems) const
{
    return std::ranges::any_of(stems, [this](const QString& stem) { return hasStem(stem); });
}

} // namespace skerry
