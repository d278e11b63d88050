#include "editor/tools/SelectionGuides.h"

#include "editor/document/Arranging.h"
#include "editor/tools/Sketching.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

constexpr glm::vec4 guideColor{0.25F, 0.85F, 1, 0.9F};

class HandleDrag : public Gesture {
public:
    HandleDrag(Workbench& bench, const ToolSettings& settings, EntityId entity, SelectionGuides::Grip grip)
        : m_bench(bench), m_settings(settings), m_entity(std::move(entity)), m_grip(std::move(grip)),
          m_transaction(bench.document(), Text::tr("Adjust %1").arg(labelOf(m_grip.component)))
    {}

    void drag(const Pointer& pointer) override
    {
        const Handle& handle = m_grip.handle;
        const Ray ray = pointer.ray();
        const bool isFree = handle.axis == glm::vec3(0);
        auto point = isFree ? meetPlane(ray, handle.position, up) : meetLine(ray, handle.position, handle.axis);
        if (const auto ground = isFree ? m_bench.stage().raycast(ray, m_bench.hidden()) : std::nullopt)
            point = ray.at(ground->distance);
        if (!point)
            return;
        if (m_settings.snapsWith(pointer.modifiers)) {
            const float grid = m_settings.snapping().grid;
            point =
                isFree ? glm::mix(*point, snapped(*point, grid), glm::vec3(1, 0, 1))
                       : handle.position + handle.axis * snapped(glm::dot(*point - handle.position, handle.axis), grid);
        }
        const Fields fields = handle.moveTo(*point);
        for (const auto& [property, value] : fields.asKeyValueRange()) {
            if (!m_transaction.set(m_entity, m_grip.component, property, value))
                return;
        }
    }

    void finish(const Pointer& /*pointer*/) override { m_transaction.commit(); }

private:
    Workbench& m_bench;
    const ToolSettings& m_settings;
    EntityId m_entity;
    SelectionGuides::Grip m_grip;
    Transaction m_transaction;
};

class LinkDrag : public Gesture {
public:
    LinkDrag(Document& document, const LevelDisplay& display, EntityId entity, SelectionGuides::Grip grip)
        : m_document(document), m_display(display), m_entity(std::move(entity)), m_grip(std::move(grip))
    {}

    void drag(const Pointer& pointer) override
    {
        m_target = m_display.pick(pointer.view, pointer.pixel);
        m_pointer = pointer;
    }

    void draw(Frame& frame) const override
    {
        const glm::vec3 from = m_document.level().worldTransform(m_entity)[3];
        if (const auto to = meetPlane(m_pointer.ray(), from, frame.camera().forward()))
            drawLine(frame, from, *to, activeColor);
        if (m_target)
            drawTag(frame, m_pointer.pixel - glm::vec2(0, frame.size().y / 22),
                    m_document.level().displayName(*m_target));
    }

    void finish(const Pointer& /*pointer*/) override
    {
        // A drop on nothing, or on the entity's own child, leaves the link as it was.
        if (!m_target || (m_grip.component.isEmpty() && !reparent(m_document, {m_entity}, *m_target)))
            return;
        Transaction transaction(m_document, Text::tr("Set %1").arg(labelOf(m_grip.linkProperty)));
        if (transaction.set(m_entity, m_grip.component, m_grip.linkProperty, m_target->text()))
            transaction.commit();
    }

private:
    Document& m_document;
    const LevelDisplay& m_display;
    EntityId m_entity;
    SelectionGuides::Grip m_grip;
    Pointer m_pointer;
    std::optional<EntityId> m_target;
};

} // namespace

SelectionGuides::SelectionGuides(Workbench& bench) : m_bench(bench)
{
    const Document& document = bench.document();
    if (document.selection().isEmpty() || bench.locked().contains(document.selection().last()))
        return;
    m_entity = document.selection().last();
    const Entity entity = document.level().entities[m_entity];
    const glm::mat4 transform = document.level().worldTransform(m_entity);

    addLinks({}, entity.placement, transform[3]);
    for (const auto& [component, fields] : entity.components.asKeyValueRange()) {
        addLinks(component, fields, transform[3]);
        if (!bench.registry().handles.contains(component))
            continue;
        const Guides guides = bench.registry().handles[component](withArchetypes(entity, *bench.assets()), transform);
        m_lines.insert(m_lines.end(), guides.lines.begin(), guides.lines.end());
        for (const Handle& handle : guides.handles)
            m_grips.push_back({component, handle});
    }
}

void SelectionGuides::addLinks(const QString& component, const Fields& fields, glm::vec3 position)
{
    const Level& level = m_bench.document().level();
    for (const Property& property : m_bench.document().typeNamed(component)->properties) {
        if (property.kind != PropertyKind::Entity || !fields.contains(property.name))
            continue;
        const EntityId target(std::get<QString>(fields[property.name]));
        // A group has no place that means anything to the eye.
        if (level.entities.value(target).components.isEmpty())
            continue;
        const glm::vec3 end = level.worldTransform(target)[3];
        m_lines.push_back({position, end});
        m_grips.push_back({component, {glm::mix(position, end, 0.75F), {}, {}}, property.name});
    }
}

std::optional<size_t> SelectionGuides::gripAt(const View& view, glm::vec2 pixel) const
{
    const auto distanceTo = [&](const Grip& grip) {
        return screenDistance(view, pixel, grip.handle.position, grip.handle.position);
    };
    const auto nearest = std::ranges::min_element(m_grips, {}, distanceTo);
    if (nearest == m_grips.end() || distanceTo(*nearest) > 1.5F)
        return std::nullopt;
    return nearest - m_grips.begin();
}

void SelectionGuides::draw(Frame& frame, std::optional<size_t> active) const
{
    for (const auto& line : m_lines)
        drawPolyline(frame, line, guideColor);
    for (size_t i = 0; i < m_grips.size(); ++i) {
        drawDot(frame, m_grips[i].handle.position, {0.01F, 0.01F, 0.03F, 1}, 1.05F);
        drawDot(frame, m_grips[i].handle.position, i == active ? activeColor : guideColor, 0.8F);
    }
}

std::unique_ptr<Gesture> SelectionGuides::beginDrag(size_t grip, const ToolSettings& settings,
                                                    const LevelDisplay& display) const
{
    if (m_grips[grip].linkProperty.isEmpty())
        return std::make_unique<HandleDrag>(m_bench, settings, m_entity, m_grips[grip]);
    return std::make_unique<LinkDrag>(m_bench.document(), display, m_entity, m_grips[grip]);
}

} // namespace skerry
