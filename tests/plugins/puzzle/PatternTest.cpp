#include "plugins/puzzle/editor/Analysis.h"
#include "plugins/puzzle/editor/Counting.h"
#include "plugins/puzzle/editor/Generator.h"
#include "plugins/puzzle/editor/PatternEditing.h"
#include "plugins/puzzle/runtime/Census.h"
#include "plugins/puzzle/runtime/PieceJson.h"
#include "runtime/core/Files.h"
#include "tests/support/PatternSamples.h"
#include "tests/support/Testing.h"

#include <QImage>
#include <QJsonDocument>

namespace skerry::puzzle {

namespace {

constexpr int64_t endless = std::numeric_limits<int64_t>::max() / 4;

QByteArray textOf(const QString& rows, const QString& pieces = "any")
{
    return ("format: 1\ncells:\n  - \"" + rows.split(' ').join("\"\n  - \"") + "\"\npieces: " + pieces + '\n').toUtf8();
}

Pattern patternOf(const QString& rows, const QString& pieces = "any")
{
    return must(PatternFile::parse(textOf(rows, pieces), {})).pattern();
}

QString fullRows(int width, int height, QChar value = '1')
{
    return QStringList(height, QString(width, value)).join(' ');
}

Analysis analysed(const Pattern& pattern)
{
    Effort effort(endless);
    return analyse(pattern, Counting::Yes, effort);
}

bool isSolutionOf(const Pieces& pieces, const Pattern& pattern)
{
    const auto isPiece = [](const Piece& piece) {
        return laidPieceFrom(toJson(LaidPiece{kindOf(piece.shape), piece})).has_value();
    };
    return std::ranges::all_of(pieces, isPiece) && coveredBy(pieces) == pattern.layers &&
           4 * std::ssize(pieces) == pattern.layers.count() && countsOf(pieces).fitsIn(pattern.supply.byShape());
}

/// Small ones, with supplies that are exact, short, generous or without limit.
std::vector<Pattern> smallPatterns()
{
    std::vector<Pattern> patterns = mixedPatterns(450, 5, 11);
    Random random(12);
    for (Pattern& pattern : patterns) {
        const int sort = random.below(4);
        for (int& count : pattern.supply.counts)
            count = sort == 0 ? random.below(4) : count + (sort == 1 ? random.below(2) : 0);
        if (random.below(8) == 0)
            pattern.supply = {};
    }
    return patterns;
}

ProgramRun solveByCommand(const QByteArray& text, const QStringList& options = {"--count", "--json"})
{
    const QTemporaryDir folder;
    must(writeFile(folder.filePath("a.pattern.yaml"), text));
    return runProgram("skerry", QStringList{"pattern", "solve", folder.filePath("a.pattern.yaml")} + options);
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void countsAndVerdictsAgreeWithBruteForce()
    {
        std::array<int, 3> seen{};
        for (const Pattern& pattern : smallPatterns()) {
            const int64_t expected = backtrack(pattern, endless, endless).solutions;
            const Analysis analysis = analysed(pattern);
            QVERIFY2(analysis.count == QString::number(expected), PatternFile::write(pattern).constData());
            QCOMPARE(analysis.solution.verdict, expected > 0 ? Verdict::Solvable : Verdict::Unsolvable);
            QVERIFY(expected > 0 ? isSolutionOf(analysis.solution.pieces, pattern)
                                 : !analysis.obstacle->cells.isEmpty());
            ++seen.at(expected == 0 ? 0 : 1 + int(expected > 50));
        }
        QVERIFY(std::ranges::min(seen) > 30);
    }

    /// solve() comes to the sweep only where its search is slow, which small patterns never are.
    static void theSweepAloneAgreesWithBruteForce()
    {
        for (const Pattern& pattern : smallPatterns()) {
            Effort effort(endless);
            const Solution solution = solveBySweeping(pattern.layers, pattern.supply.byShape(), effort);
            const bool isSolvable = backtrack(pattern, 1, endless).solutions > 0;
            QCOMPARE(solution.verdict, isSolvable ? Verdict::Solvable : Verdict::Unsolvable);
            QVERIFY(!isSolvable || isSolutionOf(solution.pieces, pattern));
        }
    }

    static void largePatternsAreDecided()
    {
        const std::vector<Pattern> patterns = mixedPatterns(60, largestSide, 5);
        for (size_t i = 0; i < patterns.size(); ++i) {
            Effort effort(1000 * Effort::millisecond);
            const Solution solution = solve(patterns[i].layers, patterns[i].supply.byShape(), effort);
            QVERIFY(solution.verdict == Verdict::Solvable ? isSolutionOf(solution.pieces, patterns[i])
                                                          : solution.verdict == Verdict::Unsolvable && i % 3 != 0);
        }
    }

    static void fullLayersHaveTheKnownCounts()
    {
        QCOMPARE(analysed(patternOf(fullRows(4, 4))).count, "117");
        QCOMPARE(analysed(patternOf(fullRows(6, 6, '2'))).count, "178939");
        QCOMPARE(analysed(patternOf(fullRows(8, 8))).count, "19077209438");
        QCOMPARE(analysed(patternOf(fullRows(8, 8, '3'))).count, "363939919941316275844");
        // One region that runs over 64 bits, swept either way.
        const QString count = analysed(patternOf(fullRows(8, 15))).count.value();
        QVERIFY(count.size() > 20);
        QCOMPARE(analysed(patternOf(fullRows(15, 8))).count, count);
    }

    static void mirrorImagesAreOneShape()
    {
        QCOMPARE(analysed(patternOf("1111 1111", "{L: 1, J: 1}")).count, "2");
        QCOMPARE(analysed(patternOf("1111 1111", "{J: 2}")).count, "2");
        QCOMPARE(analysed(patternOf("011 110", "{Z: 1}")).count, "1");
    }

    static void aStoppedSearchSaysUnknown()
    {
        Progress cancelled;
        cancelled.cancel();
        for (const Pattern& pattern : mixedPatterns(30, 8, 3)) {
            const Verdict truth = analysed(pattern).solution.verdict;
            for (const int64_t steps : {0, 500, 3000}) {
                Effort effort(steps);
                const Verdict verdict = solve(pattern.layers, pattern.supply.byShape(), effort).verdict;
                QVERIFY(verdict == truth || verdict == Verdict::Unknown);
            }
            Effort effort(endless, &cancelled);
            QVERIFY(analyse(pattern, Counting::Yes, effort).summary(false).startsWith("Unknown"));
        }
        const ProgramRun run =
            solveByCommand(textOf(fullRows(16, 16, '3')), {"--count", "--json", "--time-limit", "0.5"});
        QVERIFY(run.json()["count"].isNull());
        QVERIFY(run.json()["solvable"] != false);
        QVERIFY(run.errors.contains("stopped"));
    }

    static void theObstacleIsMarked()
    {
        const auto marked = [](const QString& rows, const QString& pieces) {
            return analysed(patternOf(rows, pieces)).obstacle.value();
        };
        QCOMPARE(marked("11022 11020", "any").cells, patternOf("00022 00020").layers);
        QCOMPARE(marked("110111 110010", "{O: 1, I: 1}").cells, patternOf("000111 000010").layers);
        QCOMPARE(marked("33011 33001 00001", "{O: 1, L: 2}").cells, patternOf("33000 33000").layers);
        QVERIFY(marked("1111 1111", "{I: 1}").reason.contains("takes 2 pieces, but the supply has 1"));

        // Two arms that both need the cell between them, on the side of a region that is otherwise roomy.
        const Obstacle knot = marked("0100000 1110000 0111111 0111111 0111111 0011000", "{I: 9, O: 9, L: 9, S: 9}");
        QVERIFY(knot.cells.count() <= 3);
        QVERIFY(CellSet::rectangle({0, 0}, {3, 2}).contains(knot.cells[0]));
    }

    static void generatedPatternsHaveOneSolution()
    {
        for (const glm::ivec2 size : {glm::ivec2(2, 2), {1, 4}, {3, 5}, {4, 4}, {6, 6}, {7, 5}}) {
            for (int seed = 0; seed < 9; ++seed) {
                const auto wanted = static_cast<Difficulty>(seed % 3);
                const auto [pattern, difficulty] = must(generatePattern(size, wanted, seed, Progress()));
                QCOMPARE(pattern.size, size);
                QCOMPARE(backtrack(pattern, 2, endless).solutions, 1);
                QCOMPARE(difficultyOf(analysed(pattern).takeBacks.value()), difficulty);
                QVERIFY(difficulty == wanted || size.x < 6);
                QCOMPARE(must(generatePattern(size, wanted, seed, Progress())).pattern, pattern);
            }
        }
        const Pattern largest = must(generatePattern({16, 16}, Difficulty::Hard, 1, Progress())).pattern;
        QCOMPARE(analysed(largest).count, "1");
        QVERIFY(largest.layers.count() >= 16 * 16);
        QVERIFY(failureOf(generatePattern({1, 3}, Difficulty::Easy, 1, Progress())).contains("No piece fits"));
    }

    static void badFilesNameThePlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("ragged") << textOf("1133 113") << ":4: Row 2 has 3 cells, but row 1 has 4";
        QTest::newRow("digit") << textOf("1133 1143") << ":4: Row 2, column 3: '4' is no value";
        QTest::newRow("piece") << textOf("1133 1133", "\n  O: 1\n  Q: 2") << ":7: 'Q' in 'pieces' is no piece";
        QTest::newRow("area") << textOf("1100 1100 0222")
                              << ":5: The region at row 3, column 2 of the back layer has an area of 3";
        QTest::newRow("negative") << textOf("11 11", "{O: -1}") << ":5: 'O'";
        QTest::newRow("no count") << textOf("11 11", "{O}") << ":5: 'O' in 'pieces' needs a count";
        QTest::newRow("supply") << textOf("11 11", "some") << ":5: 'pieces' must be";
        QTest::newRow("wide") << textOf(fullRows(17, 4)) << ":3: Row 1 has 17 cells";
        QTest::newRow("tall") << textOf(fullRows(4, 17)) << ":19: Row 17";
        QTest::newRow("no cells") << QByteArray("format: 1\n") << ":1: 'cells' is missing";
    }

    static void badFilesNameThePlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const ProgramRun run = solveByCommand(text);
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains("a.pattern.yaml" + message), qPrintable(run.errors));
    }

    static void editsKeepCommentsAndUnknownKeys()
    {
        const auto file = must(PatternFile::parse(
            "# The door\r\ncells:\r\n- 0011 \r\n- '0011'\r\npieces: {O: 1} # just one\r\nby: me\r\n", {}));
        QCOMPARE(file.pattern(), patternOf("0011 0011", "{O: 1}"));
        QCOMPARE(file.warnings().size(), 1U);
        QCOMPARE(file.textWith(file.pattern()), file.bytes());
        Pattern changed = patternOf("2211 2211 0000", "{O: 2}");
        changed.picture = AssetPath("assets/a: b.png");
        const QByteArray text = file.textWith(changed);
        QCOMPARE(must(PatternFile::parse(text, {})).pattern(), changed);
        QVERIFY(text.contains("# The door") && text.contains("# just one") && text.contains("by: me"));
        for (const Pattern& pattern : smallPatterns())
            QCOMPARE(must(PatternFile::parse(PatternFile::write(pattern), {})).pattern(), pattern);
    }

    static void resizingLosesNoCell()
    {
        const Pattern pattern = patternOf("0000 0013 0021");
        QCOMPARE(resized(pattern, {5, 4}), patternOf("00000 00130 00210 00000"));
        QCOMPARE(resized(pattern, {3, 3}), patternOf("000 013 021"));
        QCOMPARE(resized(pattern, {1, 1}), patternOf("13 21"));
        QCOMPARE(resized(pattern, {40, 3}).size, glm::ivec2(16, 3));
    }

    static void aPatternIsReadFromAnImage()
    {
        const QTemporaryDir folder;
        const auto read = [&](const QImage& image) {
            image.save(folder.filePath("a.png"));
            return readPatternImage(folder.filePath("a.png"));
        };
        QImage image(3, 2, QImage::Format_ARGB32);
        const std::array<QRgb, 6> pixels{0xff0000ff, 0xffff0000, 0xff800080, 0xffffffff, 0x00ff0000, 0xffa855f7};
        for (int i = 0; i < 6; ++i)
            image.setPixel(i % 3, i / 3, pixels.at(i));
        QCOMPARE(must(read(image)), patternOf("123 003"));
        QCOMPARE(must(read(image.scaled(60, 40))), patternOf("123 003"));
        QVERIFY(failureOf(read(image.scaled(61, 40))).contains("61×40"));
        image.setPixel(1, 1, 0xff00ff00);
        QVERIFY(failureOf(read(image)).contains("Row 2, column 2 is #00ff00"));
    }

    static void theCommandsAnswerInJson()
    {
        ProgramRun run = solveByCommand(textOf("1133 1133", "{O: 1, I: 2, T: 1}"));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["solvable"], true);
        QCOMPARE(run.json()["count"], 1);
        const QJsonObject square{
            {"piece", "O"}, {"layer", 2}, {"cells", QJsonDocument::fromJson("[[2,0],[3,0],[2,1],[3,1]]").array()}};
        QVERIFY(run.json()["pieces"].toArray().contains(square));
        QCOMPARE(solveByCommand(textOf(fullRows(8, 8))).json()["count"], qint64{19077209438});
        QCOMPARE(solveByCommand(textOf(fullRows(8, 8, '3'))).json()["count"], "363939919941316275844");

        run = solveByCommand(textOf("1133 1133", "{O: 2, T: 1}"));
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["solvable"], false);
        QCOMPARE(run.json()["count"], 0);

        const TestProject project;
        const QString path = project.path("patterns/new.pattern.yaml");
        QCOMPARE(runProgram("skerry", {"pattern", "generate", path, "--size", "7x5", "--seed", "4"}).status, 0);
        QCOMPARE(must(PatternFile::load(path)).pattern().size, glm::ivec2(7, 5));
        QCOMPARE(runProgram("skerry", {"pattern", "solve", path, "--count", "--json"}).json()["count"], 1);
        for (const char* size : {"17x4", "0x4", "6"})
            QCOMPARE(runProgram("skerry", {"pattern", "generate", path, "--size", size}).status, 2);
        QCOMPARE(runProgram("skerry", {"pattern", "solv", path}).status, 2);
        const QByteArray level = project.read("levels/main.level.yaml");
        QCOMPARE(runProgram("skerry", {"pattern", "generate", project.levelPath()}).status, 1);
        QCOMPARE(project.read("levels/main.level.yaml"), level);
    }
};

} // namespace skerry::puzzle

SKERRY_TEST_MAIN(skerry::puzzle::PatternTest)

#include "PatternTest.moc"
