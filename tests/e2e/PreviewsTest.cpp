#include "editor/ui/AssetGrid.h"
#include "plugins/animation/editor/Timeline.h"
#include "runtime/simulation/Archetype.h"
#include "tests/support/EditorDriver.h"

#include <QComboBox>
#include <QToolButton>

using namespace skerry;

namespace {

void choose(QComboBox& box, int index)
{
    box.setCurrentIndex(index);
    Q_EMIT box.activated(index);
}

void dragEvent(Timeline& timeline, float from, float to)
{
    QTest::mousePress(&timeline, Qt::LeftButton, {}, timeline.markerAt(from));
    for (const float time : {(from + to) / 2, to})
        QTest::mouseMove(&timeline, timeline.markerAt(time));
    QTest::mouseRelease(&timeline, Qt::LeftButton, {}, timeline.markerAt(to));
}

void selectAsset(EditorDriver& editor, const QString& path)
{
    editor.find<QDockWidget>("assets").raise();
    auto& grid = static_cast<AssetGrid&>(editor.find<QListView>("asset grid"));
    waitFor([&] { return AssetList::of(*editor.level().bench).find(AssetPath(path)).isValid(); });
    grid.select(AssetPath(path));
    QCoreApplication::processEvents();
}

} // namespace

class PreviewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aCharactersPreviewEditsClipsAndEventsUndoably()
    {
        const TestProject project("start: {player_start: {}}");
        EditorDriver editor(project.folder());
        editor.select({"start"});
        const auto traits = [&] { return editor.document().level().entities[EntityId("start")].get<PlayerStart>(); };
        const auto picture = [&] { return editor.find<QWidget>("puppet view").grab().toImage(); };
        auto& timeline = static_cast<Timeline&>(editor.find<QWidget>("timeline"));
        timeline.resize(220, timeline.height());

        const QImage standing = picture();
        choose(editor.find<QComboBox>("preview action"), static_cast<int>(Motion::Strike));
        dragEvent(timeline, 0.4F, 0.7F);
        SKERRY_COMPARE_NEAR(traits().cueTime(Motion::Strike, Cue::Hit), 0.7, 0.011);
        const QImage striking = picture();
        QVERIFY(striking != standing);
        editor.click("undo");
        QVERIFY(traits().clipEvents.empty());

        auto& clips = editor.find<QComboBox>("preview clip");
        QCOMPARE(clips.currentText(), "Guess: strike");
        choose(clips, clips.findText("throw"));
        QCOMPARE(traits().clips.at(0).clip, "throw");
        QVERIFY(picture() != striking);
        choose(clips, 0);
        QVERIFY(traits().clips.empty());
    }

    static void anArchetypeThatTheLevelDoesNotUseIsPreviewedAndEdited()
    {
        const TestProject project("start: {player_start: {}}");
        project.write("assets/ogre.archetype.yaml", "model: kit/brute.glb # big\n");
        EditorDriver editor(project.folder());
        selectAsset(editor, "assets/ogre.archetype.yaml");
        waitFor([&] { return editor.find<QComboBox>("preview clip").count() > 20; });
        choose(editor.find<QComboBox>("preview action"), static_cast<int>(Motion::Walk));
        auto& timeline = static_cast<Timeline&>(editor.find<QWidget>("timeline"));
        timeline.resize(220, timeline.height());
        QTest::mouseDClick(&timeline, Qt::LeftButton, {}, timeline.markerAt(0.25F));
        const QByteArray text = project.read("assets/ogre.archetype.yaml");
        QCOMPARE(text.count("footstep"), 3);
        QVERIFY(text.contains("# big"));
    }

    static void aSoundIsAuditionedInTheBrowser()
    {
        const TestProject project("start: {player_start: {}}");
        EditorDriver editor(project.folder());
        selectAsset(editor, "kit/clang.ogg");
        auto& button = editor.find<QToolButton>("audition");
        waitFor([&] { return button.isEnabled(); });
        button.click();
        QVERIFY(button.isChecked());
        waitFor([&] { return !button.isChecked(); });
    }
};

SKERRY_WINDOW_TEST_MAIN(PreviewsTest)

#include "PreviewsTest.moc"
