#include "runtime/core/Files.h"
#include "runtime/render/HudPainter.h"
#include "tests/support/EditorDriver.h"
#include "tests/support/Game.h"
#include "tests/support/Pictures.h"
#include "tests/support/ShellDriver.h"

#include <QBuffer>
#include <QPainter>

using namespace skerry;

namespace {

QImage hudOf(const Frame& frame)
{
    HudPainter painter;
    painter.update(frame.hud, {1280, 720});
    QImage image(1280, 720, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter onto(&image);
    onto.setClipRegion(painter.covered());
    onto.drawImage(0, 0, painter.image());
    return image;
}

bool isNear(QRgb pixel, HudColor color)
{
    return std::abs(qRed(pixel) - qRed(color)) + std::abs(qGreen(pixel) - qGreen(color)) +
               std::abs(qBlue(pixel) - qBlue(color)) <
           70;
}

/// The pixels of about one colour.
QRegion regionOf(const QImage& image, const QRect& area, HudColor color)
{
    QRegion region;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (isNear(image.pixel(x, y), color))
                region += QRect(x, y, 1, 1);
        }
    }
    return region;
}

/// Light marks on a grid of one size, whatever theirs.
QImage marksOf(const QImage& image, const QRect& area)
{
    const QRegion marks = regionOf(image, area, hud::paper);
    QImage mask(marks.boundingRect().size().expandedTo({1, 1}), QImage::Format_RGB32);
    mask.fill(Qt::black);
    for (const QRect& run : marks.translated(-marks.boundingRect().topLeft()))
        QPainter(&mask).fillRect(run, Qt::white);
    return mask.scaled(24, 12, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Reads a number under 100 off a picture, by which of them looks most like it when it is plainly printed.
int numberIn(const QImage& image, const QRect& area)
{
    static const std::vector<QImage> printed = [] {
        std::vector<QImage> all;
        QFont font("DejaVu Sans", -1, QFont::Bold);
        font.setPixelSize(28);
        for (int number = 0; number < 100; ++number) {
            QImage page(60, 40, QImage::Format_RGB32);
            page.fill(Qt::black);
            QPainter painter(&page);
            painter.setFont(font);
            painter.setPen(QColor(hud::paper));
            painter.drawText(page.rect(), Qt::AlignCenter, QString::number(number));
            all.push_back(marksOf(page, page.rect()));
        }
        return all;
    }();
    const QImage seen = marksOf(image, area);
    const auto difference = [&](const QImage& other) {
        int sum = 0;
        for (int i = 0; i < seen.width() * seen.height(); ++i)
            sum += std::abs(qRed(seen.pixel(i % 24, i / 24)) - qRed(other.pixel(i % 24, i / 24)));
        return sum;
    };
    return static_cast<int>(std::ranges::min_element(printed, {}, difference) - printed.begin());
}

struct Watched : Game {
    using Game::Game;

    Frame frame(glm::vec2 size = {1280, 720})
    {
        return presentation.draw(**this, (*this)->cameraBetweenTicks(1), 1, size);
    }

    Presentation presentation{testRegistry().runtime, nullptr};
};

} // namespace

class HudTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { forgetPlayer(); }

    static void thePictureShowsTheNumbers()
    {
        Watched game(
            "start: {player_start: {gear: [{item: kit/rifle.item.yaml}]}}\ngoal: {rules: {keys: 0, win: links}}");
        for (const auto& [health, armour, loaded, keys] : {std::array{73, 46, 28, 12}, {25, 91, 17, 40}}) {
            Actor& player = game.player();
            player.health = static_cast<float>(health);
            player.armour = static_cast<float>(armour);
            player.gear.weapons.front().loaded = loaded;
            player.keys = keys;
            game.step();
            const QImage image = Photographer().take(game.frame());
            QCOMPARE(numberIn(image, {76, 660, 70, 26}), health);
            QCOMPARE(numberIn(image, {76, 625, 70, 18}), armour);
            QCOMPARE(numberIn(image, {1096, 648, 76, 40}), loaded);
            QCOMPARE(numberIn(hudOf(game.frame()), {60, 24, 90, 34}), keys);
            SKERRY_COMPARE_NEAR(regionOf(image, {57, 673, 254, 1}, hud::red).boundingRect().right() - 57, 2.54 * health,
                                4);
        }
    }

    static void theCompassAndBlowsPointTheRightWay()
    {
        Watched game(R"(key: {position: [20, 0, -20], pickup: {item: key}}
            foe: {position: [-30, 0, 0], character: {role: neutral}}
            goal: {rules: {keys: 1}})");
        game.step();
        const auto marker = [&] {
            return regionOf(hudOf(game.frame()), {430, 36, 420, 3}, hud::gold).boundingRect().center().x();
        };
        SKERRY_COMPARE_NEAR(marker(), 640 + 182 / 2, 3);
        const QRect middle(400, 260, 480, 300);
        QVERIFY(regionOf(hudOf(game.frame()), middle, hud::red).isEmpty());

        game->damage(game.player(), 5, game.actor("foe").id);
        game.presentation.hear(*game);
        const QPoint blow = regionOf(hudOf(game.frame()), middle, hud::red).boundingRect().center();
        QVERIFY2((blow - QPoint(640 - 150, 360)).manhattanLength() < 15, qPrintable(QString::number(blow.x())));
        game.step({.look = {1571, 0}});
        SKERRY_COMPARE_NEAR(marker(), 640, 3);
    }

    static void aBossNearbyHasItsHealthShown()
    {
        Watched game("boss: {name: Warden, position: [0, 0, -20], character: {role: boss, health: 200}}");
        const auto width = [&] {
            return regionOf(hudOf(game.frame()), {380, 674, 520, 1}, hud::violet).boundingRect().right() - 413;
        };
        SKERRY_COMPARE_NEAR(width(), 454, 4);
        game.actor("boss").health = 50;
        SKERRY_COMPARE_NEAR(width(), 454 / 4, 4);
        QCOMPARE(std::ranges::count(game.frame().hud.items, "Warden", &HudItem::text), 1);
    }

    static void itFitsAnyWindow()
    {
        Watched game("start: {player_start: {gear: [{item: kit/rifle.item.yaml}]}}\ngoal: {rules: {}}");
        game.presentation.hud().say(QString("A long message. ").repeated(30));
        for (const glm::vec2 size : {glm::vec2(320, 900), {640, 480}, {5120, 1440}}) {
            const Hud hud = game.frame(size).hud;
            for (const HudItem& item : hud.items)
                QVERIFY2(QRectF(0, 0, hud.width, Hud::height).contains(item.area), qPrintable(item.text));
        }
    }

    static void repaintingOnlyWhatChangesGivesTheSamePicture()
    {
        Watched game("key: {position: [20, 0, -20], pickup: {item: key}}\ngoal: {rules: {keys: 1}}");
        HudPainter running;
        running.update(game.frame().hud, {1280, 720});
        QVERIFY(running.update(game.frame().hud, {1280, 720}).isEmpty());
        for (int frame = 0; frame < 20; ++frame) {
            game.step({.look = {300, 0}});
            QVERIFY(running.update(game.frame().hud, {1280, 720}).boundingRect().height() < 100);
        }
        HudPainter fresh;
        fresh.update(game.frame().hud, {1280, 720});
        QCOMPARE(running.covered(), fresh.covered());
        for (const QRect& area : fresh.covered())
            QCOMPARE(running.image().copy(area), fresh.image().copy(area));
    }

    static void theProjectsPictureAndFontReachTheExport()
    {
        const TestProject project("start: {player_start: {}}");
        QImage picture(64, 64, QImage::Format_RGB32);
        picture.fill(hud::green);
        QBuffer png;
        picture.save(&png, "png");
        project.write("assets/title.png", png.data());
        const auto titleScreen = [&](const QByteArray& settings) {
            project.write("project.yaml", "format: 1\nname: Little ills\n" + settings);
            return hudOf(ShellDriver(project, SaveSlot::Kind::Player)->draw());
        };
        const auto titleWidth = [](const QImage& image) {
            return regionOf(image, {80, 190, 1000, 1}, hud::gold).boundingRect().width();
        };
        const QImage plain = titleScreen({});
        project.write("assets/type.ttf", must(readFile("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf")));
        const QImage dressed = titleScreen("title_picture: assets/title.png\nfont: assets/type.ttf\n");
        QVERIFY(isNear(dressed.pixel(1200, 300), hud::green) && !isNear(plain.pixel(1200, 300), hud::green));
        QVERIFY(titleWidth(plain) > 300 && titleWidth(dressed) > titleWidth(plain) + 30);

        QCOMPARE(runProgram("skerry", {"export", project.folder(), project.outside("out")}).status, 0);
        const PlayableLevel level =
            must(loadBakedLevel(must(Project::open(project.outside("out/game"))), QString(), testRegistry().runtime));
        QVERIFY(level.assets->find<FontAsset>(AssetPath("assets/type.ttf")) &&
                level.assets->find<TextureAsset>(AssetPath("assets/title.png")));

        project.write("assets/type.ttf", "Not a font");
        SKERRY_VERIFY_CONTAINS(runProgram("skerry", {"bake", project.folder()}).errors, "not a TrueType");
    }

    static void inTheEditorTheGameHasItsKeysAndGoesOnToOtherLevels()
    {
        const TestProject project("start: {player_start: {}}\nexit: {position: [0, 0, 3], trigger: {size: [9, 3, 1]}, "
                                  "wiring: {links: [{action: load_level, level: cave}]}}");
        addLevel(project, "cave", {});
        EditorDriver editor(project.folder());
        int saves = 0;
        connect(editor.window().commands()["save"], &QAction::triggered, [&] { ++saves; });
        editor.click("play");
        waitFor([&] { return editor.level().player.game(); });
        const World& world = editor.level().player.game()->session().world();
        QTest::keyPress(&editor.viewport(), Qt::Key_S, Qt::ControlModifier);
        waitFor([&] { return world.playable().name == "cave"; });
        QCOMPARE(saves, 0);
        SKERRY_VERIFY_CONTAINS(editor.level().player.game()->campaign().slot().path(), "trial.json");
        editor.click("stop");
        QCOMPARE(editor.level().bench->levelName(), "main");
    }
};

SKERRY_WINDOW_TEST_MAIN(HudTest)

#include "HudTest.moc"
