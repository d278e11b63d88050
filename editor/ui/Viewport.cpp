#include "editor/ui/Viewport.h"

#include "runtime/host/Presentation.h"

#include <QKeyEvent>

namespace skerry {

Viewport::Viewport(Workbench& bench, RenderWindow& window)
    : m_bench(bench), m_window(window), m_display(bench), m_gizmo(bench)
{
    const auto redraw = [this] { m_window.requestUpdate(); };
    connect(&bench, &Workbench::sceneryChanged, this, redraw);
    connect(&bench, &Workbench::navMeshBaked, this, redraw);
    connect(&bench, &Workbench::preparationEnded, this, &Viewport::followPreparation);
    connect(&bench.document(), &Document::selectionChanged, this, redraw);
    m_flightTimer.setInterval(16);
    m_flightTimer.callOnTimeout(this, &Viewport::fly);

    // Opens on the place where the game begins.
    const Level& level = bench.document().level();
    const glm::vec3 start = level.worldTransform(findPlayerEntity(level).value_or(EntityId()))[3];
    m_camera.frame(Bounds{start, start}.grown(7));
    setActive(true);
}

Viewport::~Viewport()
{
    setActive(false);
}

void Viewport::setActive(bool isActive)
{
    cancelDrag();
    m_isActive = isActive;
    if (isActive) {
        m_window.installEventFilter(this);
        m_window.setFrameSource([this](glm::vec2 size) { return draw(size); });
    } else {
        m_window.removeEventFilter(this);
        m_window.setFrameSource({});
    }
}

void Viewport::setTool(const QString& name)
{
    m_tool = name.isEmpty() ? nullptr : m_bench.registry().tools[name].make(m_bench);
}

void Viewport::setNavMeshShown(bool isShown)
{
    m_showsNavMesh = isShown;
    m_window.requestUpdate();
}

Frame Viewport::draw(glm::vec2 size)
{
    Frame frame(m_camera.camera(), size);
    m_display.draw(frame);
    if (m_showsNavMesh)
        m_navMeshOverlay.draw(frame, m_bench.navMesh());
    m_gizmo.draw(frame);
    if (const auto rehearsal = std::exchange(m_rehearsal, std::nullopt))
        frame.rehearse(*rehearsal);
    return frame;
}

/// Shows the driver the game's first frame ahead of time, so that the first Play is as quick as any other.
void Viewport::followPreparation()
{
    const int generation = m_bench.assets()->generation();
    if (!m_isActive || !m_bench.isPrepared() || m_rehearsedAssets == generation)
        return;
    if (const auto level = m_bench.playable()) {
        m_rehearsedAssets = generation;
        const World world(*level, m_bench.registry().runtime, 0);
        m_rehearsal = Presentation(m_bench.registry().runtime, nullptr)
                          .draw(world, world.cameraBetweenTicks(1), 1, m_window.pixelSize());
        m_window.drawNow();
    }
}

void Viewport::frameSelection()
{
    const EntityIds& selection = m_bench.document().selection();
    const Bounds bounds = selection.isEmpty() ? m_bench.stage().solidBounds() : m_display.boundsOf(selection);
    m_camera.frame(bounds.isEmpty() ? Bounds{glm::vec3(-7), glm::vec3(7)} : bounds);
    m_window.requestUpdate();
}

void Viewport::place(Entity entity)
{
    const Ray ray{m_camera.camera().position, m_camera.camera().forward()};
    const auto hit = m_bench.stage().raycast(ray);
    entity.placement.insert("position", tidied(hit ? ray.at(hit->distance) : flattened(m_camera.focus())));

    Document& document = m_bench.document();
    Transaction transaction(document, Text::tr("Add %1").arg(entity.get<Placement>().name));
    document.select({transaction.add(entity)});
    transaction.commit();
}

void Viewport::cancelDrag()
{
    m_gizmo.cancelDrag();
    m_flightTimer.stop();
    m_heldKeys.clear();
    setMoving(false);
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        focusOnSurface();
        m_camera.zoom(static_cast<float>(static_cast<QWheelEvent*>(event)->angleDelta().y()) / 120);
        m_window.requestUpdate();
        return true;
    case QEvent::ShortcutOverride:
        // During a drag or a flight, keys belong to it.
        event->setAccepted(m_gizmo.isDragging() || m_flightTimer.isActive());
        return event->isAccepted();
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        handleKey(*static_cast<QKeyEvent*>(event));
        return true;
    case QEvent::FocusOut:
        cancelDrag();
        return false;
    default:
        return false;
    }
}

void Viewport::press(const QMouseEvent& event)
{
    m_lastPixel = m_window.toPixels(event.position());
    if (m_gizmo.isDragging())
        return;
    if (event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::AltModifier)) {
        focusOnSurface();
        if (event.button() == Qt::RightButton) {
            m_flightTimer.start();
            m_flightClock.start();
        }
        return;
    }
    if (m_gizmo.beginDrag(view(), m_lastPixel))
        return;

    Document& document = m_bench.document();
    EntityIds selection =
        event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? document.selection() : EntityIds();
    if (const auto picked = m_display.pick(view(), m_lastPixel); picked && !selection.removeOne(*picked))
        selection.append(*picked);
    document.select(selection);
}

void Viewport::move(const QMouseEvent& event)
{
    const glm::vec2 pixel = m_window.toPixels(event.position());
    const glm::vec2 drag = pixel - std::exchange(m_lastPixel, pixel);
    const glm::vec2 turn = drag / static_cast<float>(m_window.devicePixelRatio());
    const bool orbits = event.buttons().testFlag(Qt::MiddleButton) ||
                        (event.buttons() == Qt::LeftButton && event.modifiers().testFlag(Qt::AltModifier));

    if (m_gizmo.isDragging()) {
        m_gizmo.drag(view(), pixel, event.modifiers().testFlag(Qt::ControlModifier));
    } else if (event.buttons().testFlag(Qt::RightButton)) {
        m_camera.look(turn);
    } else if (orbits && event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_camera.pan(drag, m_window.pixelSize().y);
    } else if (orbits) {
        m_camera.orbit(turn);
    } else {
        if (m_gizmo.hover(view(), pixel))
            m_window.requestUpdate();
        return;
    }
    setMoving(true);
}

void Viewport::release(const QMouseEvent& event)
{
    if (event.button() == Qt::LeftButton && m_gizmo.isDragging())
        m_gizmo.endDrag();
    if (event.buttons() == Qt::NoButton)
        cancelDrag();
}

void Viewport::handleKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    if (event.type() == QEvent::KeyRelease)
        m_heldKeys.remove(event.key());
    else if (event.key() != Qt::Key_Escape)
        m_heldKeys.insert(event.key());
    else if (m_gizmo.isDragging())
        cancelDrag();
    else
        m_bench.document().select({});
}

/// Orbiting and zooming go about what is in the middle of the view.
void Viewport::focusOnSurface()
{
    const Camera& camera = m_camera.camera();
    const Document& document = m_bench.document();
    const bool isOnSelection =
        !document.selection().isEmpty() && m_display.boundsOf(document.selection()).distanceTo(m_camera.focus()) == 0;
    if (const auto hit = m_bench.stage().raycast({camera.position, camera.forward()}); hit && !isOnSelection)
        m_camera.setFocusDistance(hit->distance);
}

void Viewport::fly()
{
    const auto axis = [this](int positive, int negative) {
        return int(m_heldKeys.contains(positive)) - int(m_heldKeys.contains(negative));
    };
    const glm::vec3 direction(axis(Qt::Key_D, Qt::Key_A), axis(Qt::Key_E, Qt::Key_Q), axis(Qt::Key_W, Qt::Key_S));
    const float seconds = static_cast<float>(m_flightClock.restart()) / 1000;
    if (direction == glm::vec3(0))
        return;
    m_camera.fly(glm::normalize(direction), m_heldKeys.contains(Qt::Key_Shift) ? seconds * 3 : seconds);
    setMoving(true);
}

void Viewport::setMoving(bool isMoving)
{
    m_window.setInMotion(isMoving);
    m_window.requestUpdate();
}

} // namespace skerry
