#include "editor/ui/Viewport.h"

#include "editor/document/Placing.h"
#include "editor/document/Transaction.h"
#include "editor/tools/Sketching.h"
#include "runtime/host/Presentation.h"

#include <QKeyEvent>
#include <QLoggingCategory>
#include <QMimeData>

namespace skerry {

Viewport::Viewport(Workbench& bench, RenderWindow& window, const ToolSettings& settings)
    : m_bench(bench), m_window(window), m_settings(settings),
      m_controls(
          m_camera, [this] { focusOnSurface(); }, [this](bool isMoving) { redraw(isMoving); }),
      m_display(bench), m_selectTool(bench, m_display, settings)
{
    const auto update = [this] { m_window.requestUpdate(); };
    connect(&bench, &Workbench::sceneryChanged, this, update);
    connect(&bench, &Workbench::navMeshBaked, this, update);
    connect(&bench, &Workbench::lookRequested, this, [this](const Bounds& region) {
        m_camera.frame(region);
        redraw();
    });
    connect(&bench.document(), &Document::selectionChanged, this, update);
    connect(&bench, &Workbench::preparationEnded, this, &Viewport::followPreparation);
    m_holdTimer.setInterval(16);
    m_holdTimer.callOnTimeout(this,
                              [this] { tool().hold(*m_pressed, static_cast<float>(m_holdClock.restart()) / 1000); });

    // Opens on the place where the game begins.
    const Level& level = bench.document().level();
    const glm::vec3 start = level.worldTransform(findPlayerEntity(level).value_or(EntityId()))[3];
    m_camera.frame(Bounds{start, start}.grown(7));
    m_window.installEventFilter(this);
    setMode(Mode::Editing);
}

Viewport::~Viewport()
{
    m_window.setFrameSource({});
}

void Viewport::setMode(Mode mode)
{
    cancelDrag();
    m_mode = mode;
    if (mode == Mode::Editing)
        m_window.setFrameSource([this](glm::vec2 size) { return draw(size); });
}

void Viewport::setTool(const QString& name)
{
    cancelDrag();
    m_tool = name.isEmpty() ? nullptr : m_bench.registry().tools[name].make(m_bench);
    redraw();
}

void Viewport::setOverlayShown(const QString& name, bool isShown)
{
    if (!isShown)
        m_overlays.erase(name);
    else if (!m_overlays.contains(name))
        m_overlays[name] = m_bench.registry().overlays[name].make(m_bench);
    m_window.requestUpdate();
}

void Viewport::drawOverlays(Frame& frame) const
{
    for (const auto& [name, overlay] : m_overlays)
        overlay->draw(frame);
}

void Viewport::redraw(bool isMoving)
{
    if (m_mode == Mode::Editing)
        m_window.setInMotion(isMoving);
    m_window.requestUpdate();
}

Frame Viewport::draw(glm::vec2 size)
{
    Frame frame(m_camera.camera(), size);
    m_display.draw(frame);
    drawOverlays(frame);
    tool().draw(frame);
    if (m_dropPreview)
        drawDot(frame, *m_dropPreview, activeColor, 1);
    if (const auto rehearsal = std::exchange(m_rehearsal, std::nullopt))
        frame.rehearse(*rehearsal);
    return frame;
}

/// Shows the driver the game's first frame ahead of time, so that the first Play is as quick as any other.
void Viewport::followPreparation()
{
    const int generation = m_bench.assets()->generation();
    if (m_mode != Mode::Editing || !m_bench.isPrepared() || m_rehearsedAssets == generation)
        return;
    if (const auto level = m_bench.playable()) {
        m_rehearsedAssets = generation;
        const World world(*level, m_bench.registry().runtime, 0);
        m_rehearsal = Presentation(m_bench.registry().runtime, nullptr)
                          .draw(world, world.cameraBetweenTicks(1), 1, m_window.pixelSize());
        m_window.drawNow();
        static const QLoggingCategory log("skerry.viewport", QtWarningMsg);
        qCInfo(log) << "The level is on screen";
    }
}

void Viewport::moveCamera(const std::function<void(EditorCamera&)>& move)
{
    move(m_camera);
    redraw();
}

void Viewport::frameSelection()
{
    const EntityIds& selection = m_bench.document().selection();
    Bounds bounds = selection.isEmpty() ? m_bench.stage().solidBounds() : Bounds();
    for (const EntityId& id : selection)
        bounds.add(m_display.boundsOf(id));
    m_camera.frame(bounds.isEmpty() ? Bounds{glm::vec3(-7), glm::vec3(7)} : bounds);
    redraw();
}

DropSpot Viewport::spotAt(glm::vec2 pixel) const
{
    const Ray ray = view().rayThrough(pixel);
    const auto hit = m_bench.stage().raycast(ray, m_bench.hidden());
    const glm::vec3 inTheAir = meetPlane(ray, m_camera.focus(), m_camera.camera().forward()).value_or(m_camera.focus());
    glm::vec3 position = hit ? ray.at(hit->distance) : meetPlane(ray, {}, up).value_or(inTheAir);
    if (m_settings.snaps)
        position = glm::mix(position, snapped(position, m_settings.snapping().grid), glm::vec3(1, 0, 1));
    return {tidied(position), hit ? hit->entity : EntityId(), ray};
}

glm::vec3 Viewport::spotInView() const
{
    return spotAt(m_window.pixelSize() / 2.0F).position;
}

void Viewport::place(Entity entity, std::optional<glm::vec3> position)
{
    cancelDrag();
    entity.placement.insert("position", position ? *position : spotInView());
    Document& document = m_bench.document();
    Transaction transaction(document, Text::tr("Add %1").arg(entity.get<Placement>().name));
    document.select({transaction.add(entity)});
    transaction.commit();
}

void Viewport::cancelDrag()
{
    m_controls.stop();
    m_holdTimer.stop();
    if (std::exchange(m_pressed, std::nullopt)) {
        tool().cancel();
        redraw();
    }
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (m_mode == Mode::Off)
        return false;
    if (!m_pressed && m_controls.handle(*event, m_window.height()))
        return true;

    if (const auto* pen = dynamic_cast<QTabletEvent*>(event)) {
        // Qt follows an ignored pen event with a mouse event for the same point.
        m_pressure = static_cast<float>(pen->pressure());
        event->ignore();
    } else if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        handlePointer(*mouse);
    } else if (auto* key = dynamic_cast<QKeyEvent*>(event)) {
        handleKey(*key);
    } else if (auto* drop = dynamic_cast<QDropEvent*>(event)) {
        handleDrop(*drop);
    } else {
        if (event->type() == QEvent::FocusOut)
            cancelDrag();
        if (event->type() == QEvent::DragLeave && std::exchange(m_dropPreview, std::nullopt))
            redraw();
        return false;
    }
    return true;
}

void Viewport::handlePointer(const QSinglePointEvent& event)
{
    const Pointer pointer{view(), m_window.toPixels(event.position()), event.modifiers(),
                          std::exchange(m_pressure, 1.0F)};
    const bool isPress = event.button() == Qt::LeftButton && event.type() != QEvent::MouseButtonRelease;
    if (m_mode == Mode::Watching) {
        if (isPress)
            Q_EMIT clickedWhileWatching(pointer.ray());
    } else if (!m_pressed && isPress) {
        m_pressed = pointer;
        tool().press(pointer);
        m_holdTimer.start();
        m_holdClock.start();
        redraw();
    } else if (!m_pressed) {
        if (tool().hover(pointer))
            redraw();
    } else if (event.type() == QEvent::MouseMove) {
        m_pressed = pointer;
        tool().drag(pointer);
        redraw(true);
    } else if (event.type() == QEvent::MouseButtonRelease && event.button() == Qt::LeftButton) {
        m_holdTimer.stop();
        m_pressed.reset();
        tool().release(pointer);
        redraw();
    }
}

void Viewport::handleKey(QKeyEvent& event)
{
    // During a drag no shortcut may change the level under it.
    event.setAccepted(m_pressed.has_value());
    if (event.type() != QEvent::KeyPress || m_mode != Mode::Editing)
        return;
    if (m_pressed && event.key() == Qt::Key_Escape)
        cancelDrag();
    else if (tool().keyPress(event.key(), event.modifiers()))
        redraw(m_pressed.has_value());
}

void Viewport::handleDrop(QDropEvent& event)
{
    const QMimeData& data = *event.mimeData();
    if (m_mode != Mode::Editing || (!data.hasUrls() && data.formats().filter("application/x-skerry-").isEmpty())) {
        event.ignore();
        return;
    }
    event.setDropAction(Qt::CopyAction);
    event.accept();
    const DropSpot spot = spotAt(m_window.toPixels(event.position()));
    m_dropPreview = event.type() == QEvent::Drop ? std::nullopt : std::optional(spot.position);
    redraw(m_dropPreview.has_value());
    if (event.type() == QEvent::Drop)
        Q_EMIT dropped(data, spot);
}

/// Orbiting and zooming go about what is in the middle of the view.
void Viewport::focusOnSurface()
{
    const Camera& camera = m_camera.camera();
    const EntityIds& selection = m_bench.document().selection();
    const bool isOnSelection =
        !selection.isEmpty() && m_display.boundsOf(selection.last()).distanceTo(m_camera.focus()) == 0;
    if (const auto hit = m_bench.stage().raycast({camera.position, camera.forward()}, m_bench.hidden());
        hit && !isOnSelection && !m_camera.isParallel())
        m_camera.setFocusDistance(hit->distance);
}

} // namespace skerry
