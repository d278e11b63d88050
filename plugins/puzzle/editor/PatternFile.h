#pragma once

#include "plugins/puzzle/runtime/Pattern.h"
#include "runtime/core/Result.h"
#include "runtime/scene/YamlWriter.h"

namespace skerry::puzzle {

/// The text of a `.pattern.yaml` file, and what it says.
class PatternFile {
public:
    static constexpr auto suffix = "pattern.yaml";
    static constexpr auto folder = "patterns";

    static Result<PatternFile> load(const QString& path);

    /// `path` is only for messages.
    static Result<PatternFile> parse(const QByteArray& bytes, const QString& path);

    /// The text of a pattern that has no file yet.
    static QByteArray write(const Pattern& pattern);

    const Pattern& pattern() const { return m_pattern; }
    const QByteArray& bytes() const { return m_source.bytes; }
    const std::vector<Error>& warnings() const { return m_warnings; }

    /// Keeps the comments and unknown keys.
    QByteArray textWith(const Pattern& pattern) const;

    Error errorAtRow(int row, const QString& message) const { return {message, m_path, m_rowLines.at(row)}; }
    Error errorAtKey(const QString& key, const QString& message) const;

private:
    Status readCells(const YamlNode& cells);
    Status readRow(const QString& text, int line);
    Status readSupply(const YamlNode& pieces);

    QString m_path;
    YamlSource m_source;
    Pattern m_pattern;
    std::vector<int> m_rowLines;
    std::vector<Error> m_warnings;
};

} // namespace skerry::puzzle
