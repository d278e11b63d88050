#pragma once

#include "runtime/core/Result.h"

#include <vector>

namespace skerry {

/// A YAML document with aliases expanded, and with the place of everything in it.
struct YamlNode {
    enum class Kind : uint8_t { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    bool isBlock = false; ///< A map or list with one entry a line, rather than in brackets.
    bool isQuoted = false;
    int line = 0;   ///< From 1. For an entry of a map, the line of its key.
    int indent = 0; ///< The column of the key.
    QString key{};
    QString text{};
    std::vector<YamlNode> children{};

    const YamlNode* find(const QString& childKey) const;

    /// The same value as one line of YAML.
    QString toFlowText() const;
};

inline constexpr qint64 largestYamlFile = 64 * 1024 * 1024;

/// Reads UTF-8 text whose top level is a map. `file` is only for messages.
Result<YamlNode> parseYaml(const QByteArray& bytes, const QString& file);

/// Text as a YAML scalar, quoted if any YAML reader could take it for something else.
QString yamlText(const QString& text);

} // namespace skerry
