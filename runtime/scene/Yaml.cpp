#include "runtime/scene/Yaml.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace skerry {

namespace {

constexpr size_t deepestNesting = 32;
constexpr size_t mostNodesFromAliases = 1'000'000;

size_t nodeCount(const YamlNode& node)
{
    size_t count = 1;
    for (const YamlNode& child : node.children)
        count += nodeCount(child);
    return count;
}

/// Builds the tree from yaml-cpp's events, which is faster than its own nodes and lets aliases be bounded.
class TreeBuilder : public YAML::EventHandler {
public:
    std::optional<YamlNode> root;

    void OnDocumentStart(const YAML::Mark& mark) override { m_documentStart = mark; }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.text = "null"}, mark, anchor); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        add({.kind = YamlNode::Kind::Scalar, .isQuoted = tag == "!", .text = QString::fromStdString(value)}, mark,
            anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto target = m_anchors.find(anchor);
        if (target == m_anchors.end())
            refuse(mark, Text::tr("An alias cannot stand inside its own anchor."));
        m_nodesFromAliases += nodeCount(target->second);
        if (m_nodesFromAliases > mostNodesFromAliases)
            refuse(mark, Text::tr("Aliases expand to more than %1 values.").arg(mostNodesFromAliases));
        YamlNode copy = target->second;
        copy.isBlock = false;
        add(std::move(copy), mark, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        open(YamlNode::Kind::List, mark, anchor, style);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        open(YamlNode::Kind::Map, mark, anchor, style);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        YamlNode node;
        YAML::Mark mark;
        YAML::anchor_t anchor;
        std::optional<YamlNode> pendingKey{};
        QHash<QString, int> keyLines{};
    };

    [[noreturn]] static void refuse(const YAML::Mark& mark, const QString& message)
    {
        throw YAML::RepresentationException(mark, message.toStdString());
    }

    void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style)
    {
        if (m_open.size() >= deepestNesting)
            refuse(mark, Text::tr("Values are nested more than %1 deep.").arg(deepestNesting));
        m_open.push_back({{.kind = kind, .isBlock = style == YAML::EmitterStyle::Block}, mark, anchor});
    }

    void close()
    {
        OpenNode closed = std::move(m_open.back());
        m_open.pop_back();
        add(std::move(closed.node), closed.mark, closed.anchor);
    }

    void add(YamlNode node, const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        node.line = mark.line + 1;
        node.indent = mark.column;
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = node;

        if (m_open.empty()) {
            if (root && node.kind != YamlNode::Kind::Null)
                refuse(m_documentStart,
                       Text::tr("A second YAML document starts here. Check the indentation, or remove the '---'."));
            if (!root)
                root = std::move(node);
            return;
        }
        OpenNode& parent = m_open.back();
        if (parent.node.kind == YamlNode::Kind::List) {
            parent.node.children.push_back(std::move(node));
        } else if (!parent.pendingKey) {
            if (node.kind == YamlNode::Kind::List || node.kind == YamlNode::Kind::Map)
                refuse(mark, Text::tr("A key must be plain text."));
            if (const int first = parent.keyLines.value(node.text))
                refuse(mark, Text::tr("'%1' is already used on line %2. Rename or remove one.")
                                 .arg(node.text, QString::number(first)));
            parent.keyLines.insert(node.text, node.line);
            parent.pendingKey = std::move(node);
        } else {
            node.key = parent.pendingKey->text;
            node.line = parent.pendingKey->line;
            node.indent = parent.pendingKey->indent;
            parent.node.children.push_back(std::move(node));
            parent.pendingKey.reset();
        }
    }

    std::vector<OpenNode> m_open;
    std::map<YAML::anchor_t, YamlNode> m_anchors;
    size_t m_nodesFromAliases = 0;
    YAML::Mark m_documentStart;
};

Status checkPlainText(const QByteArray& bytes, const QString& file)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || bytes.contains('\0')) {
        const qsizetype first = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
        return Error{Text::tr("This is not UTF-8 text. Save the file as UTF-8."), file,
                     static_cast<int>(text.left(first).count('\n')) + 1};
    }
    if (const qsizetype marker = ('\n' + bytes).indexOf("\n<<<<<<<"); marker >= 0)
        return Error{Text::tr("A git conflict starts here. Resolve it first."), file, lineAt(bytes, marker)};
    return {};
}

/// Names the faults that cannot be seen in a text editor.
QString adviceFor(const QByteArray& bytes, int line)
{
    if (!bytes.contains('\n') && bytes.contains('\r'))
        return Text::tr("Its lines end in CR alone; save it with LF or CRLF.");
    const QByteArray near = bytes.split('\n').mid(std::max(0, line - 2), 2).join('\n');
    if (near.contains('\t'))
        return Text::tr("There is a tab here or just above; indent with spaces.");
    if (near.contains("\xC2\xA0"))
        return Text::tr("There is a non-breaking space here or just above; type a plain one.");
    return Text::tr("Check the indentation, brackets and quotes here and just above.");
}

} // namespace

const YamlNode* YamlNode::find(const QString& childKey) const
{
    const auto found = std::ranges::find(children, childKey, &YamlNode::key);
    return found == children.end() ? nullptr : &*found;
}

QString YamlNode::toFlowText() const
{
    if (kind == Kind::Null)
        return text;
    if (kind == Kind::Scalar) {
        // An unquoted word or number must stay unquoted, since quoting changes its type.
        static const QRegularExpression bare(R"(\A[\w.+-]*\w\z)");
        return !isQuoted && bare.match(text).hasMatch() ? text : yamlText(text);
    }
    QStringList entries;
    for (const YamlNode& child : children)
        entries.append(kind == Kind::Map ? yamlText(child.key) + ": " + child.toFlowText() : child.toFlowText());
    return kind == Kind::Map ? '{' + entries.join(", ") + '}' : '[' + entries.join(", ") + ']';
}

Result<YamlNode> parseYaml(const QByteArray& bytes, const QString& file)
{
    SKERRY_CHECK(checkPlainText(bytes, file));
    TreeBuilder builder;
    const int lastLine = lineAt(bytes, bytes.size() - 1);
    try {
        // With a final line break, yaml-cpp 0.7 accepts a quote that is never closed and swallows the rest.
        qsizetype end = bytes.size();
        while (end > 0 && QByteArrayView(" \t\r\n").contains(bytes[end - 1]))
            --end;
        std::istringstream stream(bytes.left(end).toStdString());
        YAML::Parser parser(stream);
        // A stray token can yield empty documents without end, so the count is bounded.
        for (int documents = 0; documents < 4 && parser.HandleNextDocument(builder);)
            ++documents;
    } catch (const YAML::RepresentationException& refusal) {
        return Error{QString::fromStdString(refusal.msg), file, refusal.mark.line + 1};
    } catch (const YAML::Exception& fault) {
        const int line = std::clamp(fault.mark.line + 1, 1, lastLine);
        return Error{
            Text::tr("This is not valid YAML: %1. %2").arg(QString::fromStdString(fault.msg), adviceFor(bytes, line)),
            file, line};
    }
    if (!builder.root || builder.root->kind == YamlNode::Kind::Null)
        return Error{Text::tr("The file is empty. It should start with 'format: 1'."), file, 1};
    if (builder.root->kind != YamlNode::Kind::Map)
        return Error{Text::tr("Expected 'key: value' lines, starting with 'format: 1'."), file, builder.root->line};
    return std::move(*builder.root);
}

QString yamlText(const QString& text)
{
    static const QRegularExpression plain(
        R"(\A(?!(?i:y|n|yes|no|on|off|true|false|null)\z)[\p{L}_][\p{L}\p{N}_./ -]*(?<! )\z)");
    if (plain.match(text).hasMatch())
        return text;
    // A JSON string is a YAML string.
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

} // namespace skerry
