#pragma once

#include "runtime/core/Result.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>

#include <glm/glm.hpp>

namespace skerry {

enum class ExitStatus : uint8_t { Done = 0, Problem = 1, WrongUsage = 2 };

/// What a command has to say on standard output, in both forms.
struct Answer {
    QString text;
    QJsonObject json{};
    ExitStatus status = ExitStatus::Done;
};

/// The conventions that every Skerry program follows: `--help`, `--json`, and the exit statuses.
class CommandLine {
public:
    /// `usage` is the line after "Usage:". `arguments` starts with the program.
    CommandLine(QString usage, QString summary, const QList<QCommandLineOption>& options);

    /// Answers `--help` and wrong usage by itself, and then returns the status to exit with.
    std::optional<ExitStatus> parse(const QStringList& arguments, int fewestPositional, int mostPositional);

    QStringList positional() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }

    /// Says on standard error what is wrong. Return the result from the command.
    Answer wrongUsage(const QString& message) const;

    ExitStatus finish(const Result<Answer>& answer) const;

private:
    QString m_usage;
    QString m_summary;
    QCommandLineParser m_parser;
};

/// With no more digits than the floats hold.
QJsonArray toJson(glm::vec3 vector);

/// For choosing which application object to make, before there is one.
QStringList argumentsOf(int argc, char** argv);

/// Progress and warnings go to standard error.
void printMessage(const QString& text);
void printOutput(const QString& text);

} // namespace skerry
