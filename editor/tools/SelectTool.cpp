#include "editor/tools/SelectTool.h"

#include "editor/document/Placing.h"
#include "editor/tools/GizmoDrag.h"

namespace skerry {

namespace {

bool extendsSelection(const Pointer& pointer)
{
    return pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

class BoxSelection : public Gesture {
public:
    BoxSelection(Document& document, const LevelDisplay& display, const Pointer& pressed)
        : m_document(document), m_display(display), m_from(pressed.pixel), m_to(pressed.pixel)
    {}

    void drag(const Pointer& pointer) override { m_to = pointer.pixel; }

    void draw(Frame& frame) const override
    {
        const View view{frame.camera(), frame.size()};
        frame.hud.add(HudShape::Outline, QRectF(view.toHud(m_from), view.toHud(m_to)).normalized(), 0x30ffa020);
    }

    void finish(const Pointer& pointer) override
    {
        EntityIds selection = extendsSelection(pointer) ? m_document.selection() : EntityIds();
        const QSet<EntityId> already(selection.begin(), selection.end());
        for (const EntityId& id : m_display.pickInBox(pointer.view, glm::min(m_from, m_to), glm::max(m_from, m_to))) {
            if (!already.contains(id))
                selection.append(id);
        }
        m_document.select(selection);
    }

private:
    Document& m_document;
    const LevelDisplay& m_display;
    glm::vec2 m_from;
    glm::vec2 m_to;
};

} // namespace

std::optional<Gizmo> SelectTool::gizmo() const
{
    const Document& document = m_bench.document();
    if (document.selection().isEmpty() || m_bench.locked().contains(document.selection().last()))
        return std::nullopt;
    const glm::mat4 transform = document.level().worldTransform(document.selection().last());
    return Gizmo{m_settings.mode, transform[3], m_settings.isLocal ? axesOf(transform) : glm::mat3(1)};
}

void SelectTool::draw(Frame& frame)
{
    SelectionGuides(m_bench).draw(frame, m_grip);
    if (const auto shown = gizmo())
        shown->draw(frame, m_part);
    if (m_gesture)
        m_gesture->draw(frame);
}

bool SelectTool::hover(const Pointer& pointer)
{
    const auto before = std::pair(m_part, m_grip);
    m_grip = SelectionGuides(m_bench).gripAt(pointer.view, pointer.pixel);
    m_part = gizmo() && !m_grip ? gizmo()->partAt(pointer.view, pointer.pixel) : std::nullopt;
    return before != std::pair(m_part, m_grip);
}

void SelectTool::press(const Pointer& pointer)
{
    hover(pointer);
    m_pressed = pointer;
}

void SelectTool::drag(const Pointer& pointer)
{
    // A click with a tremor in it is still a click.
    if (!m_gesture && glm::distance(pointer.pixel, m_pressed.pixel) < 4)
        return;
    if (!m_gesture && m_grip)
        m_gesture = SelectionGuides(m_bench).beginDrag(*m_grip, m_settings, m_display);
    else if (!m_gesture && m_part)
        m_gesture = std::make_unique<GizmoDrag>(m_bench, m_settings, gizmo().value(), *m_part, m_pressed);
    else if (!m_gesture)
        m_gesture = std::make_unique<BoxSelection>(m_bench.document(), m_display, m_pressed);
    m_gesture->drag(pointer);
}

void SelectTool::release(const Pointer& pointer)
{
    if (const auto gesture = std::exchange(m_gesture, nullptr)) {
        gesture->finish(pointer);
        return;
    }
    if (m_part || m_grip)
        return;
    Document& document = m_bench.document();
    EntityIds selection = extendsSelection(pointer) ? document.selection() : EntityIds();
    if (const auto picked = m_display.pick(pointer.view, pointer.pixel); picked && !selection.removeOne(*picked))
        selection.append(*picked);
    document.select(selection);
}

void SelectTool::cancel()
{
    m_gesture.reset();
}

bool SelectTool::keyPress(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (key == Qt::Key_Escape)
        m_bench.document().select({});
    return key == Qt::Key_Escape;
}

QString SelectTool::hint() const
{
    return Text::tr("Click or drag: select   ·   Shift: add   ·   Ctrl: snap   ·   Right drag + WASD: fly   ·   Middle "
                    "drag: orbit, Shift: pan");
}

} // namespace skerry
