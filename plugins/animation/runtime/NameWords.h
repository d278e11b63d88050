#pragma once

#include <QStringList>

namespace skerry {

/// The words of a clip's or a bone's name, in lower case: "mixamorig:RightForeArm" has right, fore and arm.
class NameWords {
public:
    explicit NameWords(const QString& name);

    bool has(QStringView word) const { return m_words.contains(word); }
    /// Also finds "run" in "running" and in "zombierun".
    bool hasStem(QStringView stem) const;
    bool hasAnyStem(const QStringList& stems) const;
    qsizetype count() const { return m_words.size(); }

private:
    QStringList m_words;
};

} // namespace skerry
