#include "runtime/scene/LevelText.h"

#include "tests/support/Testing.h"

#include <rapidcheck.h>

using namespace skerry;

namespace {

Result<LevelText> parse(const QByteArray& bytes)
{
    return LevelText::parse(bytes, "x.yaml", testRegistry().runtime.components);
}

QByteArray afterEdit(const QByteArray& bytes, const std::function<void(Entities&)>& edit)
{
    const LevelText text = must(parse(bytes));
    Level level = text.stored();
    edit(level.entities);
    return must(text.edited(level)).bytes();
}

constexpr auto handWritten = R"(# The harbour.
format: 1
entities:
  # First the floor.
  b:
    name:   "Floor"       # spaced out
    position: [0,0,0]     # where it lies
    model:
      asset: assets/floor.obj   # the big one
      solid: yes

  d: {position: [2, 0, 2], player_start: }
  f:
    pickup: {item: key, sparkle: 3}
    teleporter: {to: [1, 2], label: "no"}
# The end.
)";

} // namespace

class LevelTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void oneValueChangesOneLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = handWritten;
        QTest::newRow("plain") << plain;
        QTest::newRow("windows") << QByteArray("\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n"));
        QTest::newRow("no final break") << plain.trimmed();
        QTest::newRow("markers") << QByteArray("---\n" + plain + "...\n");
    }

    static void oneValueChangesOneLine()
    {
        QFETCH(const QByteArray, text);
        QVERIFY(must(parse(text)).stored() == must(parse(handWritten)).stored());
        QCOMPARE(afterEdit(text, [](Entities&) {}), text);
        QCOMPARE(
            afterEdit(text, [](Entities& all) { all[EntityId("b")].placement["position"] = glm::vec3(1, 0.1F, -2); }),
            QByteArray(text).replace("[0,0,0]", "[1, 0.1, -2]"));
        QCOMPARE(afterEdit(text, [](Entities& all) { all[EntityId("b")].components["model"]["solid"] = false; }),
                 QByteArray(text).replace("solid: yes", "solid: false"));
    }

    static void newEntitiesGoInIdOrderAndCommentsStay()
    {
        const QByteArray text = afterEdit(handWritten, [](Entities& all) {
            all.remove(EntityId("d"));
            all[EntityId("c")].placement["name"] = QString("C");
            all[EntityId("z")] = {};
        });
        QCOMPARE(text, QByteArray(handWritten)
                           .replace("\n  d: {position: [2, 0, 2], player_start: }\n", "\n  c:\n    name: C\n")
                           .replace("# The end", "  z: {}\n# The end"));
    }

    static void eachItemOfAListHasALine()
    {
        const QByteArray text =
            must(must(parse("entities: {a: {prefab: {without: [{part: x}, {part: y}]}}}")).reformatted()).bytes();
        QVERIFY(text.endsWith("    prefab:\n      without:\n        - {part: x}\n        - {part: \"y\"}\n"));
        QCOMPARE(afterEdit(text,
                           [](Entities& all) {
                               std::get<Rows>(all.first().components["prefab"]["without"])[0].fields["part"] =
                                   QString("z");
                           }),
                 QByteArray(text).replace("part: x", "part: z"));
    }

    static void unknownKeysAreKeptAndReported()
    {
        const Problems warnings = must(parse(handWritten)).warnings();
        QCOMPARE(warnings.size(), 2);
        QCOMPARE(warnings[0].error.line, 14);
        SKERRY_VERIFY_CONTAINS(must(parse("entities: {a: {postion: [1, 2, 3]}}")).warnings().at(0).error.message,
                               "Did you mean 'position'?");
        const QByteArray text = afterEdit(
            handWritten, [](Entities& all) { all[EntityId("f")].components["pickup"]["item"] = QString("health"); });
        QCOMPARE(text, QByteArray(handWritten).replace("item: key", "item: health"));
    }

    static void formattingKeepsEveryCommentAndSettles()
    {
        const LevelText formatted = must(must(parse(handWritten)).reformatted());
        for (const char* comment :
             {"# The harbour.", "# First the floor.", "# spaced out", "# where it lies", "# the big one", "# The end."})
            QCOMPARE(formatted.bytes().count(comment), 1);
        SKERRY_VERIFY_CONTAINS(QString::fromUtf8(formatted.bytes()),
                               "    model: {asset: assets/floor.obj, solid: true}\n");
        QCOMPARE(must(formatted.reformatted()).bytes(), formatted.bytes());
    }

    static void changingAnAnchorLeavesItsAliasesAsTheyWere()
    {
        const QByteArray text =
            afterEdit("entities:\n  a:\n    scale: &big [2, 2, 2] # shared\n  b:\n    scale: *big\n",
                      [](Entities& all) { all[EntityId("a")].placement["scale"] = glm::vec3(3); });
        QVERIFY(must(parse(text)).stored().entities[EntityId("b")].get<Placement>().scale == glm::vec3(2));
        QVERIFY(text.contains("# shared"));
    }

    static void anyTextAndNumberReadsBack()
    {
        const auto awkward = rc::gen::element<std::string>("no", "1e3", "null", "~", "", " a", "a: b", "#x", "<b>x</b>",
                                                           "木", "a\nb", "\"", "'", "\\", "[", "-", "*a");
        QVERIFY(rc::check([&] {
            const auto anyText = [&] {
                return QString::fromStdString(*rc::gen::oneOf(awkward, rc::gen::string<std::string>()));
            };
            const float number = std::fmod(*rc::gen::arbitrary<float>(), 1e5F);
            Level level;
            level.entities[EntityId('e' + anyText())].placement = {{"name", anyText()},
                                                                   {"position", glm::vec3(number, number / 7, 0)}};
            level.entities[EntityId(QString::fromStdString(*rc::gen::nonEmpty(awkward)))] = {};
            RC_ASSERT(must(parse(LevelText::write(level, {}))).stored() == level);
        }));
    }

    static void faultsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& entities, const QString& expected) {
            QTest::newRow(name) << QByteArray("format: 1\nentities:\n" + entities) << expected;
        };
        row("vector", "  a:\n    position: [1, 2]\n", "x.yaml:4: 'position' must be three numbers");
        row("nan", "  a:\n    position: [nan, 0, 0]\n", "x.yaml:4: 'position' must lie between");
        row("range", "  a:\n    pickup: {amount: -3}\n", "x.yaml:4: 'amount' must lie between 0 and");
        row("choice", "  a:\n    character: {role: enemey}\n",
            "x.yaml:4: 'role' cannot be 'enemey'. Did you mean 'enemy'?");
        row("decimal comma", "  a:\n    pickup: {amount: 1,5}\n", "x.yaml:4: Write decimals with a point");
        row("outside", "  a:\n    model: {asset: ../x.obj}\n", "x.yaml:4: 'asset' must be a path inside the project");
        row("duplicate", "  a: {}\n  a: {}\n", "x.yaml:4: 'a' is already used on line 3");
        row("conflict", "<<<<<<< HEAD\n  a: {}\n", "x.yaml:3: A git conflict");
        row("bracket", "  a: {position: [1, 2, 3}\n", "x.yaml:3: This is not valid YAML");
        row("tab", "  a:\n\tname: x\n", "indent with spaces");
        row("non-breaking space", "  a:\xC2\xA0{}\n  b: {}\n", "non-breaking space");
        row("open quote", "  a:\n    name: \"oops\n  b: {}\n", "This is not valid YAML");
        row("latin-1", "  a: {name: caf\xE9 x}\n", "x.yaml:3: This is not UTF-8");
        row("second document", "---\nmore: 1\n", "x.yaml:3: A second YAML document");
        row("nesting", "  a: " + QByteArray(500, '[') + QByteArray(500, ']'), "nested more than");
        QByteArray laughs = "  a: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 10; ++i)
            laughs += QString("  a%1: &a%1 [*a%2, *a%2, *a%2, *a%2, *a%2, *a%2, *a%2, *a%2, *a%2]\n")
                          .arg(i)
                          .arg(i - 1)
                          .toUtf8();
        row("aliases", laughs, "Aliases expand to more than");
        QTest::newRow("newer") << QByteArray("format: 2\n")
                               << "x.yaml:1: This file has format 2 and needs a newer Skerry";
        QTest::newRow("empty") << QByteArray() << "x.yaml:1: The file is empty";
    }

    static void faultsNameTheLineAndTheCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, expected);
        SKERRY_VERIFY_CONTAINS(failureOf(parse(text)), expected);
    }

    static void parentsMustExistAndFormNoCycle()
    {
        const auto load = [](const QString& entities) {
            return failureOf(LevelFile::load(TestProject(entities).levelPath(), testRegistry().runtime.components));
        };
        SKERRY_VERIFY_CONTAINS(load("a: {parent: flor}"),
                               ":4: The parent 'flor' is not in this level. Did you mean 'floor'?");
        SKERRY_VERIFY_CONTAINS(load("a: {parent: b}\nb: {parent: a}"), ":4: 'a' would be its own ancestor");
    }

    static void transformsApplyYThenXThenZUnderTheParent()
    {
        const Level level = must(parse("entities:\n  a: {position: [1, 0, 0], rotation: [90, 90, 0]}\n  b: {parent: a, "
                                       "position: [0, 1, -2]}"))
                                .stored();
        // Turned left and then pitched up, forward is the world's up, and up is the world's +X.
        SKERRY_COMPARE_NEAR(glm::distance(glm::vec3(level.worldTransform(EntityId("b"))[3]), glm::vec3(2, 2, 0)), 0,
                            1e-5);
    }
};

SKERRY_TEST_MAIN(LevelTextTest)

#include "LevelTextTest.moc"
