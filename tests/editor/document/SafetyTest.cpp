#include "editor/document/Recovery.h"
#include "editor/document/Transaction.h"
#include "runtime/core/FileGroup.h"
#include "runtime/core/Files.h"
#include "tests/support/Testing.h"

#include <QProcess>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace skerry;

namespace {

Document open(const TestProject& project)
{
    return {must(LevelFile::load(project.levelPath(), testRegistry().runtime.components)),
            testRegistry().runtime.components};
}

void edit(Document& document, const QString& id, const QString& name, const Tiles& tiles = {})
{
    Transaction transaction(document, "Edit");
    Entity entity = document.level().entities.value(EntityId(id));
    entity.placement.insert("name", name);
    entity.tiles.apply(tiles);
    must(transaction.replace({{EntityId(id), entity}}));
    transaction.commit();
}

/// Returns the child's status as waitpid() gives it.
int inChildProcess(const std::function<int()>& work)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(work());
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

/// Opens the level, restores what it finds, makes one more edit, and is killed once that has been kept.
bool editAndGetKilled(const TestProject& project, const QString& id)
{
    const int status = inChildProcess([&] {
        Document document = open(project);
        Recovery recovery(document);
        if (const auto abandoned = Recovery::findAbandoned(project.levelPath()))
            must(recovery.restore(*abandoned));
        edit(document, id, "Unsaved", {{"0_0", id.toUtf8()}});
        const QString folder = qEnvironmentVariable("XDG_DATA_HOME");
        const auto isKept = [&] { return QProcess::execute("grep", {"-rqs", "--include=*.cbor", id, folder}) == 0; };
        return QTest::qWaitFor(isKept, 20'000) ? raise(SIGKILL) : 1;
    });
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

class Repository {
public:
    explicit Repository(const TestProject& project) : m_project(project)
    {
        git({"init", "-q", "-b", "main"});
        commit();
    }

    int git(const QStringList& arguments) const
    {
        return QProcess::execute("git", QStringList{"-C", m_project.folder(), "-c", "user.name=Test", "-c",
                                                    "user.email=test@example.invalid"} +
                                            arguments);
    }

    /// Makes one change on a branch and another on main, and merges. Says whether git managed.
    bool merge(const std::function<void(Document&)>& theirs, const std::function<void(Document&)>& ours) const
    {
        for (const auto& [branch, change] :
             {std::pair(QStringList{"-B", "side"}, theirs), std::pair(QStringList{"main"}, ours)}) {
            git(QStringList{"checkout", "-q"} + branch);
            Document document = open(m_project);
            change(document);
            must(document.save());
            commit();
        }
        return git({"merge", "-q", "--no-edit", "side"}) == 0;
    }

private:
    void commit() const
    {
        git({"add", "-A"});
        git({"commit", "-qm", "Change"});
    }

    const TestProject& m_project;
};

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void unsavedWorkSurvivesTwoKills()
    {
        const TestProject project;
        const auto files = project.files();
        QVERIFY(editAndGetKilled(project, "first_crash"));
        QVERIFY(editAndGetKilled(project, "second_crash"));
        QCOMPARE(project.files(), files);

        Document document = open(project);
        Recovery recovery(document);
        must(recovery.restore(Recovery::findAbandoned(project.levelPath()).value()));
        for (const QString id : {"first_crash", "second_crash"})
            QCOMPARE(document.level().entities[EntityId(id)].tiles.value("0_0"), id.toUtf8());
        QVERIFY(document.isModified());
        // What a running editor keeps is not on offer to another.
        QVERIFY(!Recovery::findAbandoned(project.levelPath()));
    }

    static void aSaveThatFailsLeavesLevelAndTilesWhole_data()
    {
        QTest::addColumn<bool>("isFull");
        QTest::addColumn<bool>("hasTiles");
        QTest::newRow("full disk") << true << false;
        QTest::newRow("full disk, with tiles") << true << true;
        QTest::newRow("read-only") << false << false;
        QTest::newRow("read-only, with tiles") << false << true;
    }

    static void aSaveThatFailsLeavesLevelAndTilesWhole()
    {
        QFETCH(const bool, isFull);
        QFETCH(const bool, hasTiles);
        const TestProject project;
        Document document = open(project);
        edit(document, "floor", "Old", {{"a", "old"}, {"b", "old"}});
        must(document.save());
        const auto files = project.files();
        edit(document, "floor", QString(hasTiles ? 1 : 2000, 'x'),
             hasTiles ? Tiles{{"a", "new"}, {"b", QByteArray(2000, 'x')}} : Tiles());

        QProcess::execute("chmod", {"-R", isFull ? "u+w" : "a+rX,a-w", project.outside({})});
        const int status = inChildProcess([&] {
            const rlimit limit{1000, 1000};
            std::signal(SIGXFSZ, SIG_IGN);
            // Root may write anywhere, so the child becomes nobody.
            if (isFull ? setrlimit(RLIMIT_FSIZE, &limit) != 0 : geteuid() == 0 && setuid(65534) != 0)
                return 2;
            return failureOf(document.save()).contains("cannot be") && document.isModified() ? 0 : 1;
        });
        QProcess::execute("chmod", {"-R", "u+w", project.outside({})});
        QCOMPARE(status, 0);
        QCOMPARE(project.files(), files);
    }

    static void aSaveThatWasInterruptedIsFinishedOnOpening()
    {
        const TestProject project;
        project.write(".saving/1", "entities: {floor: {name: New}}");
        project.write("levels/main.tiles/floor/a.tile", "moved already");
        QVERIFY(open(project).level().displayName(EntityId("floor")) != "New");
        project.write(".saving/plan.json",
                      R"([{"path": "levels/main.tiles/floor/a.tile"}, {"path": "levels/main.level.yaml"}])");
        QCOMPARE(open(project).level().displayName(EntityId("floor")), "New");
        QVERIFY(!QFileInfo::exists(project.path(".saving")));
    }

    static void aLevelThatChangedOnDiskIsNotOverwritten()
    {
        for (const QString file : {"levels/main.level.yaml", "levels/main.tiles/floor/a.tile"}) {
            const TestProject project;
            Document document = open(project);
            edit(document, "floor", "Mine");
            project.write(file, "entities: {theirs: {}}");
            const auto files = project.files();
            SKERRY_VERIFY_CONTAINS(failureOf(document.save()), "Another program");
            QCOMPARE(project.files(), files);
            must(document.save(Document::IfChangedOnDisk::Overwrite));
            QVERIFY(open(project).level() == document.level());
        }
    }

    static void branchesThatTouchDifferentThingsMergeInPlainGit()
    {
        const TestProject project = TestProject::copyOfSample("three-keys");
        const Repository repository(project);
        const EntityIds ids = open(project).level().entities.keys();
        const auto change = [&](int neighbour, const QString& added, const QString& tile) {
            return [=](Document& document) {
                edit(document, ids[neighbour].text(), "Changed");
                edit(document, added, "Added");
                edit(document, "sun", "Sun", {{tile, "paint"}});
            };
        };
        QVERIFY(repository.merge(change(3, "k1", "left"), change(4, "zz", "right")));
        const Level merged = open(project).level();
        QCOMPARE(merged.entities.size(), ids.size() + 2);
        QCOMPARE(merged.displayName(ids[3]) + merged.displayName(ids[4]), "ChangedChanged");
        QCOMPARE(merged.entities[EntityId("sun")].tiles.all().size(), 2);
    }

    static void theMergeDriverJoinsWhatFallsOnTheSameLines()
    {
        const TestProject project;
        project.write(".gitattributes", "*.level.yaml merge=skerry\n");
        const Repository repository(project);
        repository.git({"config", "merge.skerry.driver", '\'' + installedPath("bin/skerry") + "' merge %O %A %B"});
        const auto name = [](const QString& id, const QString& text) {
            return [=](Document& document) { edit(document, id, text); };
        };
        QVERIFY(repository.merge(name("x1", "Theirs"), name("x2", "Ours")));
        QCOMPARE(open(project).level().entities.size(), 3);
        QVERIFY(!repository.merge(name("x1", "One"), name("x1", "Another")));
        QVERIFY(project.read("levels/main.level.yaml").contains("<<<<<<<"));
    }
};

SKERRY_TEST_MAIN(SafetyTest)

#include "SafetyTest.moc"
