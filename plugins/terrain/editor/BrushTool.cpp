#include "plugins/terrain/editor/BrushTool.h"

namespace skerry {

namespace {

/// Between the dabs of a moving brush, as a share of its radius.
constexpr float dabSpacing = 0.25F;

std::vector<glm::vec3> ringOn(const Ground& ground, glm::vec3 center, float radius)
{
    constexpr int pieces = 64;
    std::vector<glm::vec3> points;
    for (int i = 0; i <= pieces; ++i)
        points.push_back(ground.under(center + forwardOf(2 * pi * static_cast<float>(i) / pieces) * radius));
    return points;
}

} // namespace

PropertyTable<BrushSettings> BrushSettings::table()
{
    using Self = BrushSettings;
    return PropertyTable<Self>("brush", {})
        .number("radius", &Self::radius, {0.25F, 1000, "m"}, Text::tr("Keys: [ and ]."))
        .number("strength", &Self::strength, {0.01F, 1}, Text::tr("A pen's pressure multiplies it. Keys: - and =."))
        .number("falloff", &Self::falloff, {0, 1},
                Text::tr("The share of the radius over which the brush fades. Keys: , and ."))
        .flag("pick_height", &Self::pickHeight, Text::tr("Flattens to the height at which each stroke begins."))
        .number("height", &Self::height, {-10000, 10000, "m"},
                Text::tr("To flatten to otherwise. Ctrl+click picks it."))
        .number("feature_size", &Self::featureSize, {0.25F, 500, "m"}, Text::tr("The width of a bump."))
        .number("step", &Self::step, {0.1F, 200, "m"}, Text::tr("From one terrace to the next."))
        .number("resting_slope", &Self::restingSlope, {0, 80, "°"}, Text::tr("Steeper ground crumbles."));
}

BrushTool::Stroke::Stroke(Workbench& bench, const LevelTerrain& terrain, const QString& text, const Pointer& pointer,
                          glm::vec3 point, const BrushSettings& settings)
    : edit(bench, terrain, text), brush(settings), modifiers(pointer.modifiers), start(point),
      pacer({point, pointer.pressure}, settings.radius * dabSpacing)
{}

bool BrushTool::hover(const Pointer& pointer)
{
    const auto terrain = editableTerrain();
    return std::exchange(m_point, terrain ? terrain->pointOn(pointer.ray()) : std::nullopt) != m_point;
}

void BrushTool::press(const Pointer& pointer)
{
    m_stroke.reset();
    hover(pointer);
    if (!m_point)
        return;
    m_stroke.emplace(bench(), editableTerrain().value(), strokeName(), pointer, *m_point, brush());
    advance(0);
}

void BrushTool::drag(const Pointer& pointer)
{
    // On the ground as it was, or the brush would creep along its own work by as much as the frame rate allows.
    if (const auto point = m_stroke ? m_stroke->edit.original().pointOn(pointer.ray()) : std::nullopt) {
        m_point = point;
        m_stroke->pacer.moveTo({*point, pointer.pressure});
    }
}

void BrushTool::hold(const Pointer& /*pointer*/, float seconds)
{
    advance(seconds);
}

void BrushTool::release(const Pointer& pointer)
{
    // A pen reports no pressure as it lifts.
    if (pointer.pressure > 0)
        drag(pointer);
    advance(0);
    if (m_stroke)
        m_stroke->edit.commit();
    m_stroke.reset();
}

void BrushTool::advance(float seconds)
{
    if (!m_stroke)
        return;
    Stroke& stroke = *m_stroke;
    std::vector<StrokePacer::Touch> touches = stroke.pacer.advance(seconds);
    if (followsPointer()) {
        stroke.edit.restart();
        touches = {{m_point.value_or(stroke.start)}};
    }
    for (const auto& [point, pressure] : touches)
        apply(stroke,
              {point, stroke.brush.radius, stroke.brush.falloff, stroke.brush.strength * pressure, stroke.dabs++});
    stroke.edit.show();
}

QList<Qt::Key> BrushTool::keys() const
{
    return {Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_Minus, Qt::Key_Equal, Qt::Key_Comma, Qt::Key_Period};
}

bool BrushTool::keyPress(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    const BrushSettings now = brush();
    const auto adjust = [&](const QString& property, int less, int more, float lower, float higher) {
        if (key != less && key != more)
            return false;
        const Range& range = settingsType().find(property)->range;
        set(property, std::clamp(std::round((key == less ? lower : higher) * 100) / 100, range.min, range.max));
        return true;
    };
    return adjust("radius", Qt::Key_BracketLeft, Qt::Key_BracketRight, now.radius / 1.25F, now.radius * 1.25F) ||
           adjust("strength", Qt::Key_Minus, Qt::Key_Equal, now.strength - 0.1F, now.strength + 0.1F) ||
           adjust("falloff", Qt::Key_Comma, Qt::Key_Period, now.falloff - 0.1F, now.falloff + 0.1F);
}

void BrushTool::draw(Frame& frame)
{
    const auto terrain = m_point ? editableTerrain() : std::nullopt;
    if (!terrain)
        return;
    const Ground& ground = terrain->scenery->ground();
    const BrushSettings now = brush();
    drawOn(frame, *terrain, ringOn(ground, *m_point, now.radius), activeColor);
    drawOn(frame, *terrain, ringOn(ground, *m_point, now.radius * (1 - now.falloff)), {glm::vec3(activeColor), 0.4F});
    const glm::vec3 middle = ground.under(*m_point);
    drawOn(frame, *terrain, {middle, middle + up * (now.radius * now.strength / 2)}, activeColor);
}

QString BrushTool::withKeys(const QString& usage) const
{
    return hintOr(usage + ' ' + Text::tr("Radius: [ ]   Strength: - =   Falloff: , ."));
}

} // namespace skerry
