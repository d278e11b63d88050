#include "editor/document/Arranging.h"
#include "editor/document/Clipboard.h"
#include "editor/document/PrefabEditing.h"
#include "editor/document/SelectionEditing.h"
#include "plugins/pickups/runtime/Pickup.h"
#include "runtime/core/Random.h"
#include "runtime/scene/Prefabs.h"
#include "tests/support/Testing.h"

using namespace skerry;

namespace {

Result<LevelFile> load(const TestProject& project, const QString& name = "main")
{
    return LevelFile::load(project.path("levels/" + name + ".level.yaml"), testRegistry().runtime.components);
}

Document open(const TestProject& project, const QString& name = "main")
{
    return {must(load(project, name)), testRegistry().runtime.components};
}

void set(Document& document, const QStringList& ids, const QString& component, const QString& property,
         const std::optional<Value>& value)
{
    must(SelectionEditor().set(document, EntityIds(ids.begin(), ids.end()), component, property, value, false));
}

Entity entityOf(const Document& document, const QString& id)
{
    return document.level().entities.value(EntityId(id));
}

glm::vec3 worldPosition(const Document& document, const EntityId& id)
{
    return document.level().worldTransform(id)[3];
}

/// Some of these are refused, such as a parent that would make a cycle, and must then change nothing.
Status editAtRandom(Document& document, Random& random)
{
    const EntityIds ids = document.level().entities.keys();
    const auto anyId = [&] { return ids[random.below(static_cast<int>(ids.size()))]; };
    const EntityId id = anyId();
    const EntityId other = anyId();
    const auto instance = instanceOf(document.level().entities, id);
    document.select(id == other ? EntityIds{id} : EntityIds{other, id});
    const bool isSmall = document.withDescendants(document.selection()).size() < 6;
    SelectionEditor editor;
    Transaction transaction(document, "Random");
    switch (random.below(16)) {
    case 0:
        return editor.set(document, document.selection(), {}, "position", random.inDisc(30), false);
    case 1:
        return editor.set(document, {id}, {}, "name", QStringList{"no", "Tree: 3", "木 #1", ""}[random.below(4)],
                          false);
    case 2:
        return editor.set(document, {id}, {}, random.below(2) == 0 ? "scale" : "position", std::nullopt, false);
    case 3:
        return editor.set(document, document.selection(), "pickup", "amount", random.between(1, 99), false);
    case 4:
        return reparent(document, {id}, random.below(3) == 0 ? EntityId() : other);
    case 5:
        return isSmall ? paste(document, *copySelection(document)) : Status();
    case 6:
        return isSmall ? makePrefab(document, id, QString("p%1").arg(random.below(1000))) : Status();
    case 7:
        return instance ? applyInstance(document, *instance) : Status();
    case 8:
        return instance ? revertInstance(document, *instance) : Status();
    case 9:
        groupSelection(document);
        break;
    case 10:
        if (isSmall)
            duplicateSelection(document);
        break;
    case 11:
        if (isSmall && ids.size() > 12)
            deleteSelection(document);
        break;
    case 12:
        transaction.setComponent(id, "pickup", random.below(2) == 0 ? std::optional(Fields()) : std::nullopt);
        break;
    case 13:
        transaction.setTiles(id, {{QString::number(random.below(2)), QByteArray(random.below(3), 'x')}});
        break;
    case 14:
        if (instance)
            unpackInstance(document, *instance);
        break;
    default:
        transaction.add(entityWith<Pickup>());
    }
    transaction.commit();
    return {};
}

constexpr auto hutPrefab = "format: 1\nentities:\n  root: {model: {asset: assets/cube.obj}}\n"
                           "  # On the doorstep.\n  gift: {parent: root, position: [0, 0, 2], pickup: {amount: 10}}\n";

TestProject projectWithHuts()
{
    TestProject project("a: {prefab: {source: prefabs/hut.prefab.yaml}}\nb: {position: [9, 0, 0], prefab: {source: "
                        "prefabs/hut.prefab.yaml}}");
    project.write("prefabs/hut.prefab.yaml", hutPrefab);
    project.write("levels/other.level.yaml", "entities:\n  c: {prefab: {source: prefabs/hut.prefab.yaml}}\n");
    return project;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void undoingRandomEditsGivesTheFirstBytesAndRedoingTheLast_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    static void undoingRandomEditsGivesTheFirstBytesAndRedoingTheLast()
    {
        QFETCH(const int, seed);
        const TestProject project = projectWithHuts();
        project.write("levels/main.level.yaml", "# Mine.\n" + project.read("levels/main.level.yaml") +
                                                    "  odd:   # spaced\n    name:  'Odd'\n    future: {x: 1}\n");
        const auto first = project.files();
        Document document = open(project);
        Random random(seed);
        for (int edit = 1; edit <= 400; ++edit) {
            const Level before = document.level();
            QVERIFY(editAtRandom(document, random) || document.level() == before);
            if (edit % 40 == 0) {
                must(document.save());
                QVERIFY(must(load(project)).level().entities == document.level().entities);
            }
        }
        QVERIFY(document.history().count() > 200);
        const auto last = project.files();

        document.history().setIndex(0);
        must(document.save());
        QCOMPARE(project.files(), first);
        document.history().setIndex(document.history().count());
        must(document.save());
        QCOMPARE(project.files(), last);
    }

    static void aTransactionThatIsNotCommittedIsTakenBack()
    {
        const TestProject project("child: {parent: floor}");
        Document document = open(project);
        const Level before = document.level();
        {
            Transaction transaction(document, "Test");
            transaction.remove({EntityId("floor")});
            QVERIFY(document.level().entities.isEmpty());
        }
        QVERIFY(document.level() == before);
        QCOMPARE(document.history().count(), 0);
        SKERRY_VERIFY_CONTAINS(failureOf(reparent(document, {EntityId("floor")}, EntityId("child"))),
                               "its own ancestor");
    }

    static void reparentingAndGroupingMoveNothing()
    {
        const TestProject project("p: {position: [3, 1, 2], rotation: [20, 70, 0], scale: [2, 2, 2]}\nq: {position: "
                                  "[-4, 2, 8], rotation: [0, 15, 5]}");
        Document document = open(project);
        const EntityId id("q");
        const glm::mat4 before = document.level().worldTransform(id);
        must(reparent(document, {id}, EntityId("p")));
        document.select({id, EntityId("floor")});
        groupSelection(document);
        QCOMPARE(document.withDescendants(document.selection()).size(), 3);
        for (int column = 0; column < 4; ++column)
            SKERRY_COMPARE_NEAR(glm::distance(document.level().worldTransform(id)[column], before[column]), 0, 0.005);
    }

    static void editingSeveralChangesOnlyTheAxisThatWasEdited()
    {
        const TestProject project("p: {position: [1, 2, 3]}\nq: {position: [4, 5, 6]}");
        Document document = open(project);
        set(document, {"p", "q"}, {}, "position", glm::vec3(4, 9, 6));
        QVERIFY(worldPosition(document, EntityId("p")) == glm::vec3(1, 9, 3));
        QCOMPARE(document.history().count(), 1);
    }

    static void copiesAreTextThatPastesIntoAnotherLevel()
    {
        const TestProject project = projectWithHuts();
        Document source = open(project);
        set(source, {"b/gift"}, "pickup", "amount", 77.0F);
        source.select({EntityId("b")});
        QMimeData text;
        text.setText(copySelection(source)->text());
        SKERRY_VERIFY_CONTAINS(text.text(), "b/gift:\n    pickup: {amount: 77}");

        Document target = open(project, "other");
        must(paste(target, text));
        const EntityId gift = partId(target.selection().first(), EntityId("gift"));
        QCOMPARE(target.level().entities[gift].get<Pickup>().amount, 77);
        QVERIFY(worldPosition(target, gift) == glm::vec3(9, 0, 2));

        text.setText("lamp: {position: [1, 2, 3]}");
        must(paste(target, text));
        QCOMPARE(target.level().displayName(target.selection().first()), "lamp");
        text.setText("Dear all, hello");
        QVERIFY(!paste(target, text));
    }

    static void aLevelStoresOnlyOverridesAndFollowsItsPrefab()
    {
        const TestProject project = projectWithHuts();
        const QByteArray original = project.read("levels/main.level.yaml");
        Document document = open(project);
        set(document, {"a/gift"}, "pickup", "amount", 50.0F);
        must(document.save());
        QCOMPARE(project.read("levels/main.level.yaml"),
                 QByteArray(original).replace("entities:\n", "entities:\n  a/gift:\n    pickup: {amount: 50}\n"));

        set(document, {"b/gift"}, {}, "position", glm::vec3(0, 1, 2));
        set(document, {"b/gift"}, "pickup", "amount", 20.0F);
        must(applyInstance(document, EntityId("b")));
        QVERIFY(worldPosition(document, EntityId("a/gift")) == glm::vec3(0, 1, 2));
        QCOMPARE(entityOf(document, "a/gift").get<Pickup>().amount, 50);
        must(document.save());
        QCOMPARE(entityOf(open(project, "other"), "c/gift").get<Pickup>().amount, 20);
        QVERIFY(project.read("prefabs/hut.prefab.yaml").contains("# On the doorstep."));

        set(document, {"a/gift"}, "pickup", "amount", std::nullopt);
        QCOMPARE(entityOf(document, "a/gift").get<Pickup>().amount, 20);
        document.select({EntityId("a/gift")});
        deleteSelection(document);
        must(document.save());
        QVERIFY(!open(project).level().entities.contains(EntityId("a/gift")));
        must(revertInstance(document, EntityId("a")));
        must(document.save());
        QCOMPARE(project.read("levels/main.level.yaml"), original);
        QCOMPARE(project.playable().level.all<Pickup>().size(), 2);
    }

    static void aBrokenPrefabIsAProblemAndLosesNothing()
    {
        const TestProject project = projectWithHuts();
        project.write("levels/main.level.yaml", project.read("levels/main.level.yaml") + "  lamp: {parent: a/gift}\n");
        project.write("prefabs/hut.prefab.yaml",
                      "entities:\n  root: {}\n  inner: {parent: root, prefab: {source: prefabs/hut.prefab.yaml}}\n");
        SKERRY_VERIFY_CONTAINS(failureOf(firstError(must(load(project)).warnings())),
                               "hut.prefab.yaml:3: Prefabs cannot contain themselves");

        const QByteArray before = project.read("levels/main.level.yaml");
        Document document = open(project);
        set(document, {"floor"}, {}, "name", QString("Ground"));
        must(document.save());
        QVERIFY(project.read("levels/main.level.yaml").endsWith(before.mid(before.indexOf("  a:"))));
    }

    static void aRenamedAssetIsFollowedEverywhereEvenByUndo()
    {
        const TestProject project = projectWithHuts();
        Document document = open(project);
        set(document, {"floor"}, {}, "name", QString("Ground"));
        must(document.replaceAssetPath(must(Project::open(project.folder())).levelAndPrefabFiles(),
                                       AssetPath("assets/cube.obj"), AssetPath("assets/block.obj")));
        document.history().undo();
        must(document.save());
        for (const QByteArray& bytes : project.files())
            QVERIFY(!bytes.contains("assets/cube.obj"));
        QCOMPARE(project.read("levels/main.level.yaml").count("assets/block.obj"), 1);
    }
};

SKERRY_TEST_MAIN(EditingTest)

#include "EditingTest.moc"
