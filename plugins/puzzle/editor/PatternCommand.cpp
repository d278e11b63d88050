#include "plugins/puzzle/editor/PatternCommand.h"

#include "plugins/puzzle/editor/Analysis.h"
#include "plugins/puzzle/editor/Generator.h"
#include "plugins/puzzle/runtime/BoardLayout.h"
#include "plugins/puzzle/runtime/PieceJson.h"
#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csignal>
#include <future>

namespace skerry::puzzle {

namespace {

volatile std::sig_atomic_t isInterrupted = 0;

/// Until the time is up, or Ctrl+C.
Analysis analyseWithin(double seconds, const Pattern& pattern, Counting counting)
{
    Progress progress;
    Effort effort(std::numeric_limits<int64_t>::max() / 4, &progress);
    isInterrupted = 0;
    const auto earlierHandler = std::signal(SIGINT, [](int) { isInterrupted = 1; });
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    auto analysis = std::async(std::launch::async, [&] { return analyse(pattern, counting, effort); });
    while (analysis.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (isInterrupted != 0 || std::chrono::steady_clock::now() > deadline)
            progress.cancel();
    }
    std::signal(SIGINT, earlierHandler);
    return analysis.get();
}

/// A string where a double would not be exact.
QJsonValue countToJson(const QString& digits)
{
    bool isSmall = false;
    const qint64 count = digits.toLongLong(&isSmall);
    return isSmall && count <= qint64{1} << 53 ? QJsonValue(count) : QJsonValue(digits);
}

/// Both layers side by side. Each cell has its piece's letter and number.
QString drawingOf(const Pattern& pattern, const Pieces& pieces)
{
    constexpr int cellWidth = 4;
    const int layerWidth = std::max(pattern.size.x, 2) * cellWidth + cellWidth;
    QStringList lines{titleOf(Grid::Front).leftJustified(layerWidth) + titleOf(Grid::Back)};
    for (int y = 0; y < pattern.size.y; ++y) {
        const QString row = QString(".").leftJustified(cellWidth).repeated(pattern.size.x);
        lines << row.leftJustified(layerWidth) + row;
    }
    std::array<Supply, layerCount> seen{};
    for (const Piece& piece : pieces) {
        const Kind kind = kindOf(piece.shape);
        const QString name = kindNames().at(static_cast<int>(kind)) + QString::number(++seen.at(piece.layer)[kind]);
        for (const Cell cell : piece.cells.cells())
            lines[cell.y + 1].replace(piece.layer * layerWidth + cell.x * cellWidth, name.size(), name);
    }
    return lines.replaceInStrings(QRegularExpression(" +$"), {}).join('\n');
}

QJsonObject jsonOf(const Analysis& analysis, const Supply& supply)
{
    const Verdict verdict = analysis.solution.verdict;
    QJsonArray pieces;
    Supply left = supply;
    for (const Piece& piece : analysis.solution.pieces) {
        // A J stands in once the Ls are gone, and a Z for an S.
        Kind kind = kindOf(piece.shape);
        if (!supply.isAny && left[kind]-- <= 0)
            kind = kind == Kind::L ? Kind::J : Kind::Z;
        pieces.append(toJson(LaidPiece{kind, piece}));
    }
    QJsonObject json{
        {"solvable", verdict == Verdict::Unknown ? QJsonValue() : QJsonValue(verdict == Verdict::Solvable)},
        {"count", analysis.count ? countToJson(*analysis.count) : QJsonValue()},
        {"pieces", pieces}};
    if (analysis.takeBacks)
        json["difficulty"] = difficultyNames().at(static_cast<int>(difficultyOf(*analysis.takeBacks)));
    if (const auto& obstacle = analysis.obstacle) {
        QJsonArray marked;
        for (int layer = 0; layer < layerCount; ++layer) {
            if (!obstacle->cells.at(layer).isEmpty())
                marked.append(QJsonObject{{"layer", layer + 1}, {"cells", toJson(obstacle->cells.at(layer))}});
        }
        json["reason"] = obstacle->reason;
        json["obstacle"] = marked;
    }
    return json;
}

Result<Answer> runSolve(const CommandLine& line, const QString& path)
{
    const double seconds = line.value("time-limit").toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > 1e7)
        return line.wrongUsage(Text::tr("--time-limit takes a number of seconds above 0."));
    SKERRY_TRY(file, PatternFile::load(path));
    for (const Error& warning : file.warnings())
        printMessage(Error{Text::tr("warning: %1").arg(warning.message), warning.file, warning.line}.toString());

    const Analysis analysis = analyseWithin(seconds, file.pattern(), line.has("count") ? Counting::Yes : Counting::No);
    Answer answer{analysis.summary(false), jsonOf(analysis, file.pattern().supply), ExitStatus::Problem};
    if (analysis.obstacle) {
        printMessage(analysis.obstacle->errorIn(file).toString());
        answer.text = Text::tr("Unsolvable");
    } else if (analysis.solution.verdict == Verdict::Solvable) {
        answer.text += "\n\n" + drawingOf(file.pattern(), analysis.solution.pieces);
        answer.status = ExitStatus::Done;
    }
    if (!analysis.count && (line.has("count") || answer.status != ExitStatus::Done))
        printMessage(Text::tr("The search was stopped, by --time-limit, by Ctrl+C or for want of memory."));
    return answer;
}

Result<Answer> runGenerate(const CommandLine& line, const QString& path)
{
    const auto sides = QRegularExpression(R"(\A(\d{1,4})[xX×](\d{1,4})\z)").match(line.value("size"));
    const glm::ivec2 size(sides.captured(1).toInt(), sides.captured(2).toInt());
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestSide)
        return line.wrongUsage(
            Text::tr("--size takes a width and a height from 1 to %1, such as 6x6.").arg(largestSide));
    bool isSeed = false;
    const uint64_t seed = line.value("seed").toULongLong(&isSeed);
    if (!isSeed)
        return line.wrongUsage(Text::tr("--seed takes a whole number from 0 up."));
    const qsizetype wanted = difficultyNames().indexOf(line.value("difficulty"));
    if (wanted < 0)
        return line.wrongUsage(Text::tr("--difficulty takes one of %1.").arg(difficultyNames().join(", ")));
    if (const QFileInfo existing(path); existing.size() > 0 && !existing.isDir() && !PatternFile::load(path))
        return Error{Text::tr("This file exists and is no pattern, so it is left alone. Choose another name."), path};

    SKERRY_TRY(generated, generatePattern(size, static_cast<Difficulty>(wanted), seed, Progress()));
    const QString reached = difficultyNames().at(static_cast<int>(generated.difficulty));
    if (line.has("difficulty") && reached != line.value("difficulty"))
        return Error{
            Text::tr("No %1 pattern of this size was found; the nearest was %2. Try another seed or a larger size.")
                .arg(line.value("difficulty"), reached)};
    SKERRY_CHECK(writeFile(path, PatternFile::write(generated.pattern)));
    const int pieces = generated.pattern.layers.count() / 4;
    return Answer{
        Text::tr("Wrote %1: %2 pieces, %3, with exactly one solution.").arg(path, QString::number(pieces), reached),
        {{"path", path}, {"size", QJsonArray{size.x, size.y}}, {"pieces", pieces}, {"difficulty", reached}}};
}

Result<Answer> runPattern(const CommandLine& line, const EditorRegistry& /*registry*/)
{
    const QString verb = line.positional().first();
    const QMap<QString, QStringList> optionsOf{{"solve", {"count", "time-limit"}},
                                               {"generate", {"size", "seed", "difficulty"}}};
    if (!optionsOf.contains(verb))
        return line.wrongUsage(Text::tr("There is no '%1'. %2").arg(verb, suggestion(verb, optionsOf.keys())));
    for (const QString& option : optionsOf[verb == "solve" ? "generate" : "solve"]) {
        if (line.has(option))
            return line.wrongUsage(Text::tr("--%1 does not go with '%2'.").arg(option, verb));
    }
    return (verb == "solve" ? runSolve : runGenerate)(line, line.positional().last());
}

} // namespace

CliCommand patternCommand()
{
    return {"pattern",
            "solve FILE [--count] | generate FILE --size WxH --seed N",
            Text::tr("Solves a puzzle's pattern, or writes one with exactly one solution."),
            2,
            2,
            {{"count", Text::tr("Count the solutions too.")},
             {"time-limit", Text::tr("Answer \"unknown\" after this long (default 60)."), "SECONDS", "60"},
             {"size", Text::tr("The cells across and down (default 6x6)."), "WxH", "6x6"},
             {"seed", Text::tr("The same seed gives the same pattern (default 1)."), "N", "1"},
             {"difficulty", Text::tr("easy, medium or hard. Without it, the nearest to medium."), "LEVEL", "medium"}},
            runPattern};
}

} // namespace skerry::puzzle
