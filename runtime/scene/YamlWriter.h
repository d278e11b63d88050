#pragma once

#include "runtime/scene/Yaml.h"

#include <QStringList>

namespace skerry {

/// What a YAML map should say, in the editor's own layout.
struct YamlEntry {
    QString key;
    QString value{}; ///< One line of YAML, for an entry with no children.
    std::vector<YamlEntry> children{};
    bool isBlock = false; ///< Whether new text gives each child a line of its own.

    QStringList items{}; ///< For a list, `value` again as one line an item, which is how a block writes it.

    bool operator==(const YamlEntry&) const = default;
};

/// A file as it was read.
struct YamlSource {
    QByteArray bytes;
    YamlNode root;
};

/// An entry's value on one line.
QString flowText(const YamlEntry& entry);

QByteArray writeYaml(const YamlEntry& content);

/// Changes only the lines of entries that differ between `before`, which the source says, and `after`.
/// Comments are kept, even those on a line that changes.
QByteArray patchYaml(const YamlSource& source, const YamlEntry& before, const YamlEntry& after);

/// Writes every line anew, and keeps each comment with its entry.
QByteArray reformatYaml(const YamlSource& source, const YamlEntry& content);

} // namespace skerry
