#include "plugins/city/editor/VoxelTool.h"

#include "editor/tools/Sketching.h"

namespace skerry::city {

namespace {

constexpr int largestBrush = 32;

VoxelScenery::Handle voxelsOf(const Workbench& bench, const EntityId& id)
{
    for (const auto& scenery : bench.stage().piecesOf(id)) {
        if (auto voxels = VoxelScenery::shownBy(scenery))
            return voxels;
    }
    return nullptr;
}

} // namespace

PropertyTable<VoxelBrush> VoxelBrush::table()
{
    using Self = VoxelBrush;
    return PropertyTable<Self>("voxel_brush", Text::tr("The brush that edits voxels."))
        .choice("mode", &Self::mode, {"add", "carve", "paint", "revert"},
                Text::tr("Revert takes hand edits away again."))
        .integer("size", &Self::size, {1, largestBrush}, Text::tr("In voxels. The [ and ] keys change it."))
        .flag("round", &Self::round, Text::tr("A ball instead of a cube."));
}

void VoxelTool::notify() const
{
    if (changed)
        changed();
}

void VoxelTool::set(const QString& property, const std::optional<Value>& value)
{
    setField(m_memory->settings, property, value);
    notify();
}

Substances::Handle VoxelTool::substances() const
{
    VoxelScenery::Handle scenery = voxelsOf(m_bench, m_target.entity);
    if (const auto city = scenery ? std::nullopt : currentCity(m_bench))
        scenery = voxelsOf(m_bench, city->id);
    return scenery ? scenery->origin().style.substances : nullptr;
}

QString VoxelTool::material() const
{
    const auto all = substances();
    return !all || all->names().contains(m_memory->material) ? m_memory->material : all->names().value(1);
}

void VoxelTool::chooseMaterial(const QString& name)
{
    m_memory->material = name;
    notify();
}

VoxelBrush VoxelTool::brush(Qt::KeyboardModifiers modifiers) const
{
    VoxelBrush held = tableOf<VoxelBrush>().read(settings());
    if (modifiers.testFlag(Qt::ShiftModifier))
        held.mode = held.mode == HandEdit::Mode::Carve ? HandEdit::Mode::Add : HandEdit::Mode::Carve;
    return held;
}

void VoxelTool::retarget(const Ray& ray)
{
    const auto hit = m_bench.stage().raycast(ray, [&](const EntityId& id) {
        return !m_bench.hidden().contains(id) && !m_bench.locked().contains(id) && voxelsOf(m_bench, id);
    });
    m_target.scenery = hit ? voxelsOf(m_bench, hit->entity) : nullptr;
    if (hit && std::exchange(m_target.entity, hit->entity) != hit->entity)
        notify();
}

/// What is added sits on the surface; what is carved lies under it.
void VoxelTool::aim(const Pointer& pointer)
{
    m_aimed.reset();
    const auto hit = m_target.scenery ? m_target.scenery->voxelOn(pointer.ray(), Camera::farPlane) : std::nullopt;
    if (!hit)
        return;
    const VoxelBrush held = brush(pointer.modifiers);
    Box box = Box{glm::ivec3(0), glm::ivec3(held.size)}.moved(hit->cell - held.size / 2);
    const bool isAdded = held.mode == HandEdit::Mode::Add;
    for (int axis = 0; axis < 3 && !held.round && (isAdded || held.mode == HandEdit::Mode::Carve); ++axis) {
        if (hit->normal[axis] == 0)
            continue;
        const int surface = hit->cell[axis] + (hit->normal[axis] > 0 ? 1 : 0);
        box.min[axis] = (hit->normal[axis] > 0) == isAdded ? surface : surface - held.size;
        box.max[axis] = box.min[axis] + held.size;
    }
    m_aimed = held.round && isAdded ? box.moved(hit->normal) : box;
}

bool VoxelTool::hover(const Pointer& pointer)
{
    const auto before = m_aimed;
    retarget(pointer.ray());
    aim(pointer);
    return m_aimed != before;
}

void VoxelTool::press(const Pointer& pointer)
{
    hover(pointer);
    if (!m_aimed)
        return;
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        const VoxelScenery& scenery = *m_target.scenery;
        if (const Voxel voxel = scenery.grid().at(scenery.voxelOn(pointer.ray(), Camera::farPlane)->cell);
            isSolid(voxel))
            chooseMaterial(scenery.substances().of(voxel).name);
        return;
    }
    m_latest.reset();
    m_stroke.emplace(m_bench.document(), Text::tr("Edit Voxels"));
    drag(pointer);
}

void VoxelTool::drag(const Pointer& pointer)
{
    aim(pointer);
    if (!m_stroke || !m_aimed || m_aimed == m_latest)
        return;
    // A quick move along one surface leaves no gaps; a jump to another surface leaves no bridge.
    constexpr int mostSteps = 24;
    const VoxelBrush held = brush(pointer.modifiers);
    const glm::ivec3 move = m_latest ? m_aimed->min - m_latest->min : glm::ivec3(0);
    const glm::ivec3 length = glm::abs(move);
    const int steps = std::max({length.x, length.y, length.z}) / std::max(1, held.size / 2);
    const bool isAlongSurface = std::min({length.x, length.y, length.z}) == 0 && steps <= mostSteps;
    for (int step = 1; isAlongSurface && step < steps; ++step)
        dab(m_latest->moved(move * step / steps), held);
    dab(*m_aimed, held);
    m_latest = m_aimed;
}

void VoxelTool::dab(const Box& voxels, const VoxelBrush& with)
{
    const Entities& entities = m_bench.document().level().entities;
    if (!entities.contains(m_target.entity))
        return;
    const int units = m_target.scenery->origin().unitsPerVoxel;
    const bool hasMaterial = with.mode == HandEdit::Mode::Add || with.mode == HandEdit::Mode::Paint;
    const HandEdit edit{
        with.mode, with.round, {voxels.min * units, voxels.max * units}, hasMaterial ? material() : QString()};
    m_stroke->setTiles(m_target.entity, tilesWith(entities[m_target.entity].tiles, edit));
}

void VoxelTool::release(const Pointer& pointer)
{
    if (m_stroke)
        m_stroke->commit();
    m_stroke.reset();
    hover(pointer);
}

void VoxelTool::cancel()
{
    m_stroke.reset();
}

bool VoxelTool::keyPress(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (key != Qt::Key_BracketLeft && key != Qt::Key_BracketRight)
        return false;
    set("size", std::clamp(brush({}).size + (key == Qt::Key_BracketLeft ? -1 : 1), 1, largestBrush));
    return true;
}

void VoxelTool::draw(Frame& frame)
{
    if (!m_aimed)
        return;
    const Bounds box = boundsOf(*m_aimed);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 from = glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 to = from;
            to[axis] = box.max[axis];
            if (to != from)
                drawLine(frame, transformPoint(m_target.scenery->toWorld(), from),
                         transformPoint(m_target.scenery->toWorld(), to), activeColor);
        }
    }
}

QString VoxelTool::hint() const
{
    return Text::tr("Drag over a city or a voxel object. Shift swaps adding and carving, Ctrl+click picks a material, "
                    "[ and ] change the size.");
}

} // namespace skerry::city
