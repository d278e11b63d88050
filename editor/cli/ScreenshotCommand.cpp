#include "editor/cli/Commands.h"
#include "editor/tools/NavMeshOverlay.h"
#include "runtime/core/Files.h"
#include "runtime/host/Presentation.h"
#include "runtime/render/Graphics.h"
#include "runtime/render/Renderer.h"

#include <QBuffer>
#include <QOffscreenSurface>

namespace skerry {

namespace {

constexpr int largestPicture = 8192;

Result<QByteArray> renderPng(const Frame& frame, Quality quality)
{
    SKERRY_CHECK(findGraphicsDriver());
    QOffscreenSurface surface;
    surface.create();
    QBuffer png;
    Renderer renderer(surface);
    renderer.setQuality(quality);
    if (!renderer.capture(frame).save(&png, "png"))
        return Error{Text::tr("The graphics driver gave no picture.")};
    return png.data();
}

Result<Answer> runScreenshot(const CommandLine& line, const EditorRegistry& registry)
{
    const auto from = parsePoint(line.value("from"));
    const auto at = parsePoint(line.value("at"));
    if ((line.has("from") && !from) || (line.has("at") && !at))
        return line.wrongUsage(Text::tr("Give a point as three numbers with commas between them."));
    const glm::ivec2 size(line.value("size").section('x', 0, 0).toInt(), line.value("size").section('x', 1).toInt());
    if (glm::clamp(size, 16, largestPicture) != size)
        return line.wrongUsage(Text::tr("Give --size as WxH, from 16 to %1 each.").arg(largestPicture));
    const QMap<QString, Quality> qualities{{"low", Quality::Low}, {"medium", Quality::Medium}, {"high", Quality::High}};
    if (!qualities.contains(line.value("quality")))
        return line.wrongUsage(Text::tr("Give --quality as low, medium or high."));
    const QString path = line.positional().last();
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        return line.wrongUsage(Text::tr("The picture's name must end in .png."));
    SKERRY_TRY(prepared, prepareAndWarn(line.positional().first(), line.value("level"), registry));

    for (const auto& load : registry.runtime.bakeLoaders)
        load(prepared.playable);
    const World world(prepared.playable, registry.runtime, 1);
    Camera camera = world.cameraBetweenTicks(1);
    if (from || at)
        camera = Camera::lookingAt(from.value_or(camera.position), at.value_or(world.player()->chest()));
    Frame frame = Presentation(registry.runtime, nullptr).draw(world, camera, 1, size);
    if (from || at)
        frame.hud.items.clear();
    if (line.has("navmesh"))
        NavMeshOverlay().draw(frame, prepared.playable.navMesh, prepared.playable.level);

    SKERRY_TRY(png, renderPng(frame, qualities[line.value("quality")]));
    SKERRY_CHECK(writeFile(path, png));
    return Answer{path, {{"path", path}, {"width", size.x}, {"height", size.y}}};
}

} // namespace

CliCommand screenshotCommand()
{
    return {"screenshot",
            "PROJECT FILE.png [--from X,Y,Z --at X,Y,Z]",
            Text::tr("Takes a picture, from the player start or from anywhere."),
            2,
            2,
            {{"from", Text::tr("Where the camera stands."), "X,Y,Z"},
             {"at", Text::tr("What it looks at."), "X,Y,Z"},
             {"size", Text::tr("In pixels."), "WxH", "1280x720"},
             {"quality", Text::tr("The preset: low, medium or high."), "NAME", "high"},
             {"navmesh", Text::tr("Show the navmesh.")},
             levelOption()},
            runScreenshot,
            true};
}

} // namespace skerry
