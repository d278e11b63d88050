#include "runtime/core/CommandLine.h"

#include "runtime/core/Text.h"

#include <QJsonDocument>

#include <cstdio>

namespace skerry {

namespace {

void printLine(std::FILE* stream, const QString& text)
{
    std::fputs((text + '\n').toUtf8().constData(), stream);
    std::fflush(stream);
}

} // namespace

CommandLine::CommandLine(QString usage, QString summary, const QList<QCommandLineOption>& options)
    : m_usage(std::move(usage)), m_summary(std::move(summary))
{
    m_parser.addOptions(options);
    m_parser.addOption({"json", Text::tr("Answer with one JSON object.")});
    m_parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
}

std::optional<ExitStatus> CommandLine::parse(const QStringList& arguments, int fewestPositional, int mostPositional)
{
    if (!m_parser.parse(arguments))
        return finish(wrongUsage(m_parser.errorText()));
    if (has("help")) {
        // Qt's own first line knows nothing of subcommands.
        const QString options = m_parser.helpText().section('\n', 1).trimmed();
        printOutput(Text::tr("Usage: %1\n\n%2\n\n%3").arg(m_usage, m_summary, options));
        return ExitStatus::Done;
    }
    if (positional().size() < fewestPositional)
        return finish(wrongUsage(Text::tr("An argument is missing.")));
    if (positional().size() > mostPositional)
        return finish(wrongUsage(Text::tr("Unexpected argument '%1'.").arg(positional().at(mostPositional))));
    return std::nullopt;
}

Answer CommandLine::wrongUsage(const QString& message) const
{
    printMessage(Text::tr("%1\nUsage: %2").arg(message, m_usage));
    return {{}, {{"error", QJsonObject{{"message", message}}}}, ExitStatus::WrongUsage};
}

ExitStatus CommandLine::finish(const Result<Answer>& answer) const
{
    if (!answer) {
        const Error& error = answer.error();
        printMessage(error.toString());
        const QJsonObject details{{"file", error.file}, {"line", error.line}, {"message", error.message}};
        return finish(Answer{{}, {{"error", details}}, ExitStatus::Problem});
    }
    if (has("json"))
        printOutput(QString::fromUtf8(QJsonDocument(answer->json).toJson(QJsonDocument::Compact)));
    else if (!answer->text.isEmpty())
        printOutput(answer->text);
    return answer->status;
}

QJsonArray toJson(glm::vec3 vector)
{
    return {numberText(vector.x).toDouble(), numberText(vector.y).toDouble(), numberText(vector.z).toDouble()};
}

QStringList argumentsOf(int argc, char** argv)
{
    return {argv, argv + argc};
}

void printMessage(const QString& text)
{
    printLine(stderr, text);
}

void printOutput(const QString& text)
{
    printLine(stdout, text);
}

} // namespace skerry
