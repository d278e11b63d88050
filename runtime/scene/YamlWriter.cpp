#include "runtime/scene/YamlWriter.h"

#include <QByteArrayList>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace skerry {

namespace {

const char* const byteOrderMark = "\xEF\xBB\xBF";

/// Indices of lines, from 0 and without the end.
struct LineRange {
    int begin = 0;
    int end = 0;
};

/// An entry of a block map: the comments and blank lines above it, and its own lines.
struct EntryLines {
    const YamlNode* node = nullptr;
    LineRange lead;
    LineRange body;
};

/// Where the comment on a line starts, or -1. `quote` carries a string that is still open from line to line.
qsizetype commentStart(const QByteArray& line, char& quote)
{
    char lastSign = ':';
    for (qsizetype i = 0; i < line.size(); ++i) {
        const char letter = line[i];
        if (quote) {
            const bool isEscape = quote == '"' ? letter == '\\' : line.mid(i, 2) == "''";
            if (isEscape)
                ++i;
            else if (letter == quote)
                quote = 0;
        } else if (letter == '#' && (i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t')) {
            return i;
        } else if ((letter == '"' || letter == '\'') && QByteArrayView(":[{,").contains(lastSign)) {
            quote = letter;
        }
        if (letter != ' ')
            lastSign = letter;
    }
    return -1;
}

QHash<QString, int> indexByKey(const YamlEntry& map)
{
    QHash<QString, int> index;
    for (size_t i = 0; i < map.children.size(); ++i)
        index.insert(map.children[i].key, static_cast<int>(i));
    return index;
}

class YamlEditor {
public:
    explicit YamlEditor(const QByteArray& source)
    {
        const bool hasMark = source.startsWith(byteOrderMark);
        m_out = hasMark ? byteOrderMark : "";
        m_lines = source.mid(m_out.size()).split('\n');
        m_endsWithBreak = m_lines.last().isEmpty();
        m_return = m_lines.first().endsWith('\r') ? "\r" : "";
        if (m_endsWithBreak)
            m_lines.removeLast();
        else
            m_lines.last() += m_return;
    }

    QByteArray patch(const YamlNode& root, const YamlEntry& before, const YamlEntry& after)
    {
        patchMap(root, allLines(), before, after);
        return m_endsWithBreak ? m_out : m_out.chopped(m_return.size() + 1);
    }

    QByteArray reformat(const YamlNode& root, const YamlEntry& content)
    {
        const int firstKey = root.isBlock ? root.children.front().line - 1 : allLines().end;
        writeComments({0, firstKey}, 0);
        reformatMap(root, {firstKey, allLines().end}, content, 0);
        return m_out;
    }

private:
    LineRange allLines() const { return {0, static_cast<int>(m_lines.size())}; }

    static bool isBlockMap(const YamlNode& node) { return node.kind == YamlNode::Kind::Map && node.isBlock; }

    /// Steps back over blank lines, and comments that are not indented under the entry above.
    int startOfLead(int line, int earliest, int indent) const
    {
        for (; line > earliest; --line) {
            const QByteArray& text = m_lines[line - 1];
            const QByteArray content = text.trimmed();
            const bool isComment = content.startsWith('#') && text.indexOf('#') <= indent;
            if (!content.isEmpty() && !isComment && content != "..." && content != "---")
                break;
        }
        return line;
    }

    /// The last item has no node: its lead is whatever follows the last entry.
    std::vector<EntryLines> split(const YamlNode& map, LineRange range) const
    {
        std::vector<EntryLines> entries;
        const auto start = [&](const YamlNode* node, int line) {
            int lead = range.begin;
            if (!entries.empty()) {
                EntryLines& previous = entries.back();
                lead = previous.body.end = startOfLead(line, previous.body.begin + 1, previous.node->indent);
            }
            entries.push_back({node, {lead, line}, {line, line}});
        };
        if (isBlockMap(map)) {
            for (const YamlNode& child : map.children)
                start(&child, child.line - 1);
        }
        start(nullptr, range.end);
        return entries;
    }

    void writeLine(int indent, const QByteArray& text) { m_out += QByteArray(indent, ' ') + text + m_return + '\n'; }

    void copy(LineRange range)
    {
        for (int line = range.begin; line < range.end; ++line)
            m_out += m_lines[line] + '\n';
    }

    /// Each comment with the space before it; empty for a line that has none.
    QByteArrayList commentsIn(LineRange range) const
    {
        QByteArrayList comments;
        char quote = 0;
        for (int line = range.begin; line < range.end; ++line) {
            const QByteArray& text = m_lines[line];
            qsizetype start = commentStart(text, quote);
            while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
                --start;
            comments.append(start < 0 ? QByteArray() : text.mid(start).replace('\r', ""));
        }
        return comments;
    }

    void writeComments(LineRange range, int indent, qsizetype skipped = 0)
    {
        for (const QByteArray& comment : commentsIn(range).mid(skipped)) {
            if (!comment.isEmpty())
                writeLine(indent, comment.trimmed());
        }
    }

    void writeEntry(const YamlEntry& entry, int indent, const QByteArray& comment = {})
    {
        const bool opensBlock = (entry.isBlock && !entry.children.empty()) || !entry.items.isEmpty();
        writeLine(indent,
                  (yamlText(entry.key) + (opensBlock ? QString(":") : ": " + flowText(entry))).toUtf8() + comment);
        if (opensBlock) {
            for (const YamlEntry& child : entry.children)
                writeEntry(child, indent + 2);
            for (const QString& item : entry.items)
                writeLine(indent + 2, "- " + item.toUtf8());
        }
    }

    /// The first line keeps its comment; those of further lines move above the entry.
    void rewriteEntry(const YamlEntry& entry, LineRange body, int indent)
    {
        writeComments(body, indent, 1);
        writeEntry(entry, indent, commentsIn(body).value(0));
    }

    void patchMap(const YamlNode& map, LineRange range, const YamlEntry& before, const YamlEntry& after)
    {
        const QHash<QString, int> oldIndex = indexByKey(before);
        const QHash<QString, int> newIndex = indexByKey(after);
        QSet<QString> written;
        for (const YamlNode& child : map.children)
            written.insert(child.key);
        const auto isUnchanged = [&](const YamlEntry& entry) {
            return oldIndex.contains(entry.key) && before.children[oldIndex.value(entry.key)] == entry;
        };

        const int indent = map.children.front().indent;
        int nextNew = 0;
        const auto insertUpTo = [&](int rank) {
            for (; nextNew < rank; ++nextNew) {
                if (const YamlEntry& entry = after.children[nextNew];
                    !written.contains(entry.key) && !isUnchanged(entry))
                    writeEntry(entry, indent);
            }
        };

        for (const auto& [node, lead, body] : split(map, range)) {
            const int rank = node ? newIndex.value(node->key, -1) : static_cast<int>(after.children.size());
            insertUpTo(rank);
            copy(lead);
            if (!node || (rank < 0 && oldIndex.contains(node->key)))
                continue;
            if (rank < 0 || isUnchanged(after.children[rank])) {
                copy(body);
            } else if (isBlockMap(*node) && oldIndex.contains(node->key) && !after.children[rank].children.empty()) {
                copy({body.begin, body.begin + 1});
                patchMap(*node, {body.begin + 1, body.end}, before.children[oldIndex.value(node->key)],
                         after.children[rank]);
            } else {
                rewriteEntry(after.children[rank], body, indent);
            }
        }
    }

    void reformatMap(const YamlNode& map, LineRange range, const YamlEntry& content, int indent)
    {
        const std::vector<EntryLines> entries = split(map, range);
        const QHash<QString, int> ranks = indexByKey(content);
        QHash<QString, EntryLines> kept;
        for (const EntryLines& entry : entries) {
            if (entry.node && ranks.contains(entry.node->key))
                kept.insert(entry.node->key, entry);
            else if (entry.node)
                writeComments({entry.lead.begin, entry.body.end}, indent);
        }

        for (const YamlEntry& entry : content.children) {
            const auto [node, lead, body] = kept.value(entry.key);
            writeComments(lead, indent);
            if (node && isBlockMap(*node) && entry.isBlock && !entry.children.empty()) {
                writeLine(indent,
                          yamlText(entry.key).toUtf8() + ':' + commentsIn({body.begin, body.begin + 1}).first());
                reformatMap(*node, {body.begin + 1, body.end}, entry, indent + 2);
            } else {
                rewriteEntry(entry, body, indent);
            }
        }
        writeComments(entries.back().lead, indent);
    }

    QByteArrayList m_lines; ///< Without "\n", but with "\r" if the file has it.
    QByteArray m_return;
    bool m_endsWithBreak = true;
    QByteArray m_out;
};

} // namespace

QString flowText(const YamlEntry& entry)
{
    if (!entry.value.isEmpty())
        return entry.value;
    QStringList parts;
    for (const YamlEntry& child : entry.children)
        parts.append(yamlText(child.key) + ": " + flowText(child));
    return '{' + parts.join(", ") + '}';
}

QByteArray writeYaml(const YamlEntry& content)
{
    return reformatYaml({}, content);
}

QByteArray patchYaml(const YamlSource& source, const YamlEntry& before, const YamlEntry& after)
{
    if (before == after)
        return source.bytes;
    if (!source.root.isBlock)
        return reformatYaml(source, after);
    return YamlEditor(source.bytes).patch(source.root, before, after);
}

QByteArray reformatYaml(const YamlSource& source, const YamlEntry& content)
{
    return YamlEditor(source.bytes).reformat(source.root, content);
}

} // namespace skerry
