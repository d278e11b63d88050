#include "editor/pipeline/Reference.h"
#include "runtime/core/Files.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QJsonArray>

using namespace skerry;

namespace {

ProgramRun skerryRun(const QStringList& arguments)
{
    return runProgram("skerry", arguments);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyCommandHasHelpAndRefusesWrongUsage()
    {
        for (const QString name :
             {"new", "import", "format", "bake", "probe", "screenshot", "replay", "export", "merge"}) {
            SKERRY_VERIFY_CONTAINS(skerryRun({"--help"}).output, "  " + name + ' ');
            SKERRY_VERIFY_CONTAINS(skerryRun({name, "--help"}).output, "Usage: skerry " + name);
            QCOMPARE(skerryRun({name}).status, 2);
            QVERIFY(skerryRun({name, "--json"}).json().contains("error"));
        }
        SKERRY_VERIFY_CONTAINS(skerryRun({"bkae", "x"}).errors, "Did you mean 'bake'?");
        QCOMPARE(skerryRun({"probe", "path", "x", "--from", "1,2", "--to", "1,2,3"}).status, 2);
    }

    static void everyTemplateMakesAProjectThatIsSoundAndFormatted()
    {
        const TestProject scratch;
        for (const QString name : {"basic", "city", "empty", "island"}) {
            const QString folder = scratch.outside(name);
            QCOMPARE(skerryRun({"new", folder, "--template", name}).status, 0);
            const ProgramRun baked = skerryRun({"bake", folder});
            QCOMPARE(baked.status, 0);
            QCOMPARE(baked.errors.contains("warning"), name == "empty");
            QCOMPARE(skerryRun({"format", folder}).output, "");
            SKERRY_VERIFY_CONTAINS(skerryRun({"new", folder}).errors, "A project is here already");
            QVERIFY(must(readFile(folder + "/.gitignore")).contains(".cache/"));
            QVERIFY(must(readFile(folder + "/.gitattributes")).contains("*.tile binary"));
        }
    }

    static void importPlacesAtTheOriginAndProbeFindsPaths()
    {
        const TestProject project;
        must(writeFile(project.outside("block.obj"), project.read("assets/cube.obj")));
        const QStringList probe{"probe", "path",  project.folder(), "--from", "-5,0,0",
                                "--to",  "5,0,0", "--walk",         "--json"};
        SKERRY_COMPARE_NEAR(skerryRun(probe).json()["length"].toDouble(), 10, 0.01);

        const QJsonValue asset =
            skerryRun({"import", project.folder(), project.outside("block.obj"), "--place", "--json"})
                .json()["assets"]
                .toArray()
                .first();
        QCOMPARE(asset["path"].toString(), "assets/block.obj");
        QCOMPARE(asset["triangles"].toInt(), 12);
        const ProgramRun round = skerryRun(probe);
        QVERIFY(round.status == 0 && round.json()["complete"].toBool() && round.json()["length"].toDouble() > 10.1);
        QCOMPARE(skerryRun({"probe", "path", project.folder(), "--from", "-5,0,0", "--to", "500,0,0"}).status, 1);
    }

    static void bakeDoesOnlyWhatIsStaleAndHealsTheCache()
    {
        const TestProject project;
        const auto tilesBaked = [&](const QStringList& more = {}) {
            return skerryRun(QStringList{"bake", project.folder(), "--json"} + more)
                .json()["navmesh"]
                .toObject()["tiles_baked"]
                .toInt(-1);
        };
        QCOMPARE(tilesBaked(), 36);
        QCOMPARE(tilesBaked(), 0);
        QCOMPARE(tilesBaked({"navmesh", "--force"}), 36);
        for (QDirIterator file(project.path(".cache"), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            QFile::resize(file.next(), 100);
        QCOMPARE(tilesBaked(), 36);
    }

    static void thePlayerRefusesAStaleCache()
    {
        const TestProject project;
        project.write("run.jsonl", R"({"skerry_recording":1,"level":"main","seed":"1"})"
                                   "\n"
                                   R"({"ticks":5})"
                                   "\n");
        const auto play = [&] {
            return runProgram("skerry-player", {project.folder(), "--replay", project.path("run.jsonl"), "--headless"});
        };
        const auto isRefused = [&] { return play().status == 1 && play().errors.contains("skerry bake"); };
        QVERIFY(isRefused());
        QVERIFY(!QDir(project.path(".cache")).exists());
        for (const QString file : {"assets/cube.obj", "levels/main.level.yaml"}) {
            skerryRun({"bake", project.folder()});
            QCOMPARE(play().status, 0);
            project.write(file,
                          project.read(file).replace("1", "2").replace("f 2", "f 1").replace("format: 2", "format: 1"));
            QVERIFY(isRefused());
        }
    }

    static void brokenInputNamesFileLineAndCauseAndChangesNothing_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no project") << "project.yaml" << QByteArray() << "project.yaml: The file does not exist";
        QTest::newRow("bad project") << "project.yaml" << QByteArray("format: 1\nname: [a\n")
                                     << "project.yaml:2: This is not valid YAML";
        QTest::newRow("no start level")
            << "project.yaml" << QByteArray("format: 1\nstart_level: mian\n")
            << "project.yaml:2: levels/mian.level.yaml does not exist. Did you mean 'main'?";
        QTest::newRow("no level") << "levels/main.level.yaml" << QByteArray()
                                  << "main.level.yaml: The level 'main' does not exist";
        QTest::newRow("bad level") << "levels/main.level.yaml" << QByteArray("entities:\n  a: 3\n")
                                   << "main.level.yaml:2: 'a' must hold";
        QTest::newRow("no model") << "assets/cube.obj" << QByteArray()
                                  << "main.level.yaml:3: assets/cube.obj: The file does not exist";
        QTest::newRow("bad model") << "assets/cube.obj" << QByteArray("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 7\n")
                                   << "main.level.yaml:3: assets/cube.obj:4: A face uses vertex '7'";
    }

    static void brokenInputNamesFileLineAndCauseAndChangesNothing()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, content);
        QFETCH(const QString, expected);
        const TestProject project;
        QFile::remove(project.path(file));
        if (!content.isEmpty())
            project.write(file, content);
        const auto before = project.files();
        for (const QStringList& command : {QStringList{"bake", project.folder()},
                                           {"export", project.folder(), project.outside("game")},
                                           {"probe", "path", project.folder(), "--from", "0,0,0", "--to", "1,0,0"}}) {
            const ProgramRun run = skerryRun(command);
            QCOMPARE(run.status, 1);
            SKERRY_VERIFY_CONTAINS(run.errors, expected);
        }
        QCOMPARE(runProgram("skerry-player", {project.folder()}).status, 1);
        QCOMPARE(project.files(), before);
        QVERIFY(!QFileInfo::exists(project.outside("game")));
    }

    static void formatWritesNothingIfAnyLevelIsBroken()
    {
        const TestProject project;
        project.write("levels/zoo.level.yaml", "entities: [");
        const auto before = project.files();
        QCOMPARE(skerryRun({"format", project.folder()}).status, 1);
        QCOMPARE(project.files(), before);
        QCOMPARE(skerryRun({"format", project.folder(), "--level", "main"}).output, "levels/main.level.yaml\n");
    }

    static void exportReplacesOnlyAnEarlierExport()
    {
        const TestProject project("goal: {rules: {}}");
        const QString game = project.outside("game");
        SKERRY_VERIFY_CONTAINS(skerryRun({"export", project.folder(), game}).errors, "cannot be won");
        QCOMPARE(skerryRun({"export", project.folder(), game, "--allow-unwinnable"}).status, 0);
        must(writeFile(game + "/notes.txt", "mine"));
        QCOMPARE(skerryRun({"export", project.folder(), game, "--allow-unwinnable"}).status, 0);
        QCOMPARE(must(readFile(game + "/notes.txt")), "mine");

        const auto before = project.files();
        SKERRY_VERIFY_CONTAINS(skerryRun({"export", project.folder(), project.folder(), "--allow-unwinnable"}).errors,
                               "left alone");
        QCOMPARE(project.files(), before);
    }

    static void screenshotDrawsWhatItIsPointedAt()
    {
        const TestProject project;
        const QString file = project.outside("shot.png");
        const auto centre = [&](const QString& at) {
            runProgram("skerry",
                       {"screenshot", project.folder(), file, "--from", "9,3,9", "--at", at, "--size", "200x100"},
                       ProgramDisplay::Inherited);
            return QImage(file).pixelColor(100, 50);
        };
        const QColor floor = centre("9,0,5");
        const QColor sky = centre("9,9,5");
        QCOMPARE(QImage(file).size(), QSize(200, 100));
        QVERIFY(sky.blue() - sky.red() > floor.blue() - floor.red() + 30);
        SKERRY_VERIFY_CONTAINS(skerryRun({"screenshot", project.folder(), file}).errors, "There is no display");
    }

    static void theManualsReferenceIsCurrent()
    {
        QVERIFY2(QString::fromUtf8(must(readFile(sourcePath("docs/components.md")))) ==
                     componentReference(testRegistry().runtime),
                 "Run: build/bin/skerry reference > docs/components.md");
    }
};

SKERRY_TEST_MAIN(CommandsTest)

#include "CommandsTest.moc"
