#include "editor/importer/FaultyLine.h"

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

} // namespace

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
    return suffix == "dae" ? faultInXml(*text, path) : std::nullopt;
}

} // namespace skerry
