#include "plugins/puzzle/editor/PatternFile.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"
#include "runtime/scene/FieldsYaml.h"

namespace skerry::puzzle {

namespace {

YamlEntry yamlOf(const Pattern& pattern)
{
    QStringList rows;
    for (int y = 0; y < pattern.size.y; ++y) {
        QString row;
        for (int x = 0; x < pattern.size.x; ++x)
            row += QString::number(pattern.layers.valueAt({x, y}));
        rows.append('"' + row + '"');
    }
    YamlEntry pieces{"pieces", pattern.supply.isAny ? "any" : ""};
    for (int kind = 0; kind < kindCount; ++kind) {
        if (const int count = pattern.supply.counts.at(kind))
            pieces.children.push_back({kindNames().at(kind), QString::number(count)});
    }
    YamlEntry file{
        {},
        {},
        {{"format", QString::number(currentFormat)}, {"cells", '[' + rows.join(", ") + ']', {}, false, rows}, pieces},
        true};
    if (!pattern.picture.isEmpty())
        file.children.push_back({"picture", yamlText(pattern.picture.text())});
    return file;
}

} // namespace

Result<PatternFile> PatternFile::load(const QString& path)
{
    SKERRY_TRY(bytes, readFile(path, megabyte));
    return parse(bytes, path);
}

Result<PatternFile> PatternFile::parse(const QByteArray& bytes, const QString& path)
{
    SKERRY_TRY(root, parseYaml(bytes, path));
    FieldReader reader(path);
    SKERRY_CHECK(reader.checkFormat(root));
    PatternFile file;
    file.m_path = path;

    const ComponentType others{"pattern", {}, {{"picture", PropertyKind::Asset, {}}}};
    const QStringList ownKeys{"format", "cells", "pieces"};
    Fields fields;
    for (const YamlNode& entry : root.children) {
        if (!ownKeys.contains(entry.key))
            SKERRY_CHECK(reader.read(entry, others, fields, {}, ownKeys));
    }
    file.m_pattern.picture = AssetPath(std::get<QString>(fields.value("picture", QString())));
    for (const Problem& warning : reader.warnings())
        file.m_warnings.push_back(warning.error);

    const YamlNode* cells = root.find("cells");
    if (!cells)
        return Error{Text::tr(R"('cells' is missing. List the rows under it, such as - "1133".)"), path, root.line};
    SKERRY_CHECK(file.readCells(*cells));
    if (const YamlNode* pieces = root.find("pieces"))
        SKERRY_CHECK(file.readSupply(*pieces));
    file.m_source = {bytes, std::move(root)};
    return file;
}

Status PatternFile::readCells(const YamlNode& cells)
{
    if (cells.kind != YamlNode::Kind::List || cells.children.empty())
        return Error{Text::tr(R"('cells' must be a list of rows, each on a line such as - "1133".)"), m_path,
                     cells.line};
    for (const YamlNode& row : cells.children) {
        if (row.kind != YamlNode::Kind::Scalar)
            return Error{Text::tr(R"(Row %1 must be digits, such as "1133".)").arg(m_rowLines.size() + 1), m_path,
                         row.line};
        SKERRY_CHECK(readRow(row.text.trimmed(), row.line));
    }
    return {};
}

Status PatternFile::readRow(const QString& text, int line)
{
    const auto y = static_cast<int>(m_rowLines.size());
    const auto width = static_cast<int>(text.size());
    const auto refuse = [&](const QString& message) { return Error{message, m_path, line}; };
    if (y == largestSide)
        return refuse(Text::tr("Row %1 is one too many: a pattern has %2 at most.").arg(y + 1).arg(largestSide));
    for (int x = 0; x < width; ++x) {
        if (text[x] < '0' || text[x] > '3')
            return refuse(
                Text::tr(
                    "Row %1, column %2: '%3' is no value. Write 0 for empty, 1 for front, 2 for back or 3 for both.")
                    .arg(y + 1)
                    .arg(x + 1)
                    .arg(text.mid(x, text[x].isHighSurrogate() ? 2 : 1)));
        m_pattern.layers.setValue({x, y}, text[x].digitValue());
    }
    if (width == 0 || width > largestSide)
        return refuse(
            Text::tr("Row %1 has %2 cells, but must have from 1 to %3.").arg(y + 1).arg(width).arg(largestSide));
    if (y > 0 && width != m_pattern.size.x)
        return refuse(Text::tr("Row %1 has %2 cells, but row 1 has %3. Fill the rows up with 0 to the same length.")
                          .arg(y + 1)
                          .arg(width)
                          .arg(m_pattern.size.x));
    m_pattern.size = {width, y + 1};
    m_rowLines.push_back(line);
    return {};
}

Status PatternFile::readSupply(const YamlNode& pieces)
{
    FieldReader reader(m_path);
    if (pieces.kind == YamlNode::Kind::Scalar && pieces.text.trimmed().toLower() == "any")
        return {};
    if (pieces.kind != YamlNode::Kind::Map)
        return reader.errorAt(pieces, Text::tr("'pieces' must be 'any', or counts such as {I: 2, T: 1}."));
    m_pattern.supply.isAny = false;
    for (const YamlNode& entry : pieces.children) {
        const qsizetype kind = kindNames().indexOf(entry.key);
        if (kind < 0)
            return reader.errorAt(entry,
                                  Text::tr("'%1' in 'pieces' is no piece. The pieces are %2, as in {I: 2, T: 1}.")
                                      .arg(entry.key.left(40), kindNames().join(", ")));
        const ComponentType count{{}, {}, {{entry.key, PropertyKind::Integer, {}, {0, Supply::mostOfKind}}}};
        Fields fields;
        SKERRY_CHECK(reader.read(entry, count, fields, {}));
        if (fields.isEmpty())
            return reader.errorAt(entry, Text::tr("'%1' in 'pieces' needs a count, as in %1: 2.").arg(entry.key));
        m_pattern.supply.counts.at(kind) = std::get<int>(fields.first());
    }
    return {};
}

QByteArray PatternFile::write(const Pattern& pattern)
{
    return writeYaml(yamlOf(pattern));
}

QByteArray PatternFile::textWith(const Pattern& pattern) const
{
    // Aliases or an unusual layout can defeat patching, and then the content matters more than the comments.
    const QByteArray patched = patchYaml(m_source, yamlOf(m_pattern), yamlOf(pattern));
    const auto reread = parse(patched, m_path);
    return reread && reread->pattern() == pattern ? patched : write(pattern);
}

Error PatternFile::errorAtKey(const QString& key, const QString& message) const
{
    const YamlNode* entry = m_source.root.find(key);
    return {message, m_path, entry ? entry->line : 0};
}

} // namespace skerry::puzzle
