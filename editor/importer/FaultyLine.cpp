#include "editor/importer/FaultyLine.h"

#include "runtime/core/Bytes.h"
#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace skerry {

namespace {

std::optional<QString> objectionToObjLine(const QByteArrayList& words, int verticesSoFar, int allVertices)
{
    if (words.first() == "v") {
        for (int i = 1; i <= 3; ++i) {
            if (bool isNumber = false; !std::isfinite(words.value(i).toFloat(&isNumber)) || !isNumber)
                return Text::tr("A vertex needs three numbers.");
        }
    } else if (words.first() == "f") {
        for (const QByteArray& corner : words.mid(1)) {
            const QByteArray number = corner.split('/').first();
            if (const int index = number.toInt(); index == 0 || index > allVertices || index < -verticesSoFar)
                return Text::tr("A face uses vertex '%1', and the file has %2.")
                    .arg(QString::fromUtf8(number), QString::number(allVertices));
        }
    }
    return std::nullopt;
}

std::optional<Error> faultInObj(const QByteArray& text, const QString& path)
{
    const auto allVertices = static_cast<int>(('\n' + text).count("\nv "));
    int vertices = 0;
    int number = 0;
    for (const QByteArray& line : text.split('\n')) {
        ++number;
        const QByteArrayList words = line.split('#').first().simplified().split(' ');
        if (const auto objection = objectionToObjLine(words, vertices, allVertices))
            return Error{*objection, path, number};
        vertices += words.first() == "v" ? 1 : 0;
    }
    return std::nullopt;
}

std::optional<Error> faultInGltf(const QByteArray& text, const QString& path, const QString& assimpMessage)
{
    QJsonParseError fault;
    QJsonDocument::fromJson(text, &fault);
    if (fault.error != QJsonParseError::NoError)
        return Error{Text::tr("This is not valid JSON: %1.").arg(fault.errorString()), path,
                     lineAt(text, fault.offset)};
    // Assimp quotes the name or file that it stumbled on.
    const QByteArray quoted = QRegularExpression(R"("[^"]+")").match(assimpMessage).captured().toUtf8();
    if (!quoted.isEmpty() && text.count(quoted) == 1)
        return Error{assimpMessage, path, lineAt(text, text.indexOf(quoted))};
    return std::nullopt;
}

/// A binary file has no lines, but its header tells the usual mishaps apart.
std::optional<Error> faultInGlb(const QByteArray& bytes, const QString& path)
{
    if (!bytes.startsWith("glTF"))
        return Error{Text::tr("This is not a GLB file. If it came from git, fetch it with 'git lfs pull'."), path};
    const uint32_t length = fromBytes<uint32_t>(bytes.mid(8, 4)).value_or(12);
    if (length > bytes.size())
        return Error{Text::tr("The file is cut short: it has %1 of %2 bytes. Copy or export it again.")
                         .arg(bytes.size())
                         .arg(length),
                     path};
    return std::nullopt;
}

std::optional<Error> faultInXml(const QByteArray& text, const QString& path)
{
    QXmlStreamReader reader(text);
    while (!reader.atEnd())
        reader.readNext();
    if (!reader.hasError())
        return std::nullopt;
    return Error{Text::tr("This is not valid XML: %1").arg(reader.errorString()), path,
                 static_cast<int>(reader.lineNumber())};
}

/// Far quicker than objectionToObjLine(), and as lenient as Assimp about decimal commas and continued lines.
bool isUnreadableVertex(std::string_view line)
{
    line = line.substr(0, line.find('#'));
    if (!line.starts_with("v ") || line.find('\\') != std::string_view::npos)
        return false;
    int numbers = 0;
    for (size_t i = 2; i < line.size(); ++i) {
        const bool startsWord = line[i - 1] <= ' ' && line[i] > ' ';
        numbers += startsWord && line[i] <= '9' ? 1 : 0;
    }
    return numbers < 3;
}

} // namespace

std::optional<Error> findSkippedVertex(const QString& path)
{
    const auto text = path.endsWith(".obj", Qt::CaseInsensitive) ? readFile(path) : Error{};
    for (qsizetype start = 0, end = 0; text && start < text->size(); start = end + 1) {
        end = text->indexOf('\n', start);
        end = end < 0 ? text->size() : end;
        if (isUnreadableVertex({text->begin() + start, text->begin() + end}))
            return Error{Text::tr("A vertex needs three numbers."), path, lineAt(*text, start)};
    }
    return std::nullopt;
}

std::optional<Error> findFaultyLine(const QString& path, const QString& assimpMessage)
{
    const auto text = readFile(path);
    if (!text)
        return text.error();
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "obj")
        return faultInObj(*text, path);
    if (suffix == "gltf")
        return faultInGltf(*text, path, assimpMessage);
    if (suffix == "glb")
        return faultInGlb(*text, path);
    return suffix == "dae" ? faultInXml(*text, path) : std::nullopt;
}

} // namespace skerry
