#include "plugins/terrain/editor/PathTool.h"

namespace skerry {

namespace {

Rows& pointsOf(Row& path)
{
    if (!path.fields.contains("points"))
        path.fields.insert("points", Rows());
    return std::get<Rows>(path.fields["points"]);
}

Row pointRow(glm::vec3 point)
{
    return {{{"at", glm::round(point * 100.0F) / 100.0F}}};
}

/// Between the two points of the span that it lies on, or else after the last.
size_t placeForPoint(const GroundPath& path, glm::vec3 point)
{
    const std::vector<glm::vec3> course = courseOf(path);
    for (size_t i = 1; i < course.size(); ++i) {
        const glm::vec3 nearest = glm::mix(course[i - 1], course[i], shareAlong(course[i - 1], course[i], point));
        if (glm::length(flattened(point - nearest)) < path.width / 2)
            return 1 + (i - 1) * (path.points.size() - 1) / (course.size() - 1);
    }
    return path.points.size();
}

} // namespace

Guides pathGuides(const Entity& entity, const glm::mat4& transform)
{
    const Rows rows = terrainRows(entity, "paths");
    Guides guides;
    for (size_t index = 0; index < rows.size(); ++index) {
        const auto path = tableOf<GroundPath>().read(rows[index].fields);
        for (glm::vec3& point : guides.lines.emplace_back(courseOf(path)))
            point = transformPoint(transform, point);
        for (size_t point = 0; point < path.points.size(); ++point) {
            const auto moveTo = [=](glm::vec3 position) {
                Rows moved = rows;
                pointsOf(moved[index])[point] = pointRow(transformPoint(glm::inverse(transform), position));
                return Fields{{"paths", moved}};
            };
            guides.handles.push_back({transformPoint(transform, path.points[point].at), {}, moveTo});
        }
    }
    return guides;
}

std::vector<TerrainTool::Option> PathTool::options() const
{
    std::vector<Option> found{{Text::tr("New Path"), "add"}};
    for (size_t i = 1, count = pathRows().size(); i <= count; ++i)
        found.push_back({Text::tr("Path %1").arg(i), "terrain_path"});
    return found;
}

Rows PathTool::pathRows() const
{
    const auto terrain = currentTerrain(bench());
    return terrain ? terrainRows(bench().document().level().entities[terrain->id], "paths") : Rows();
}

std::optional<size_t> PathTool::chosenPath(const Rows& paths) const
{
    return chosen() > 0 && chosen() <= std::ssize(paths) ? std::optional<size_t>(chosen() - 1) : std::nullopt;
}

Fields PathTool::settings() const
{
    const Rows paths = pathRows();
    const auto path = chosenPath(paths);
    return path ? paths[*path].fields : TerrainTool::settings();
}

void PathTool::set(const QString& property, const std::optional<Value>& value)
{
    Rows paths = pathRows();
    if (const auto terrain = editableTerrain(); terrain && chosenPath(paths)) {
        m_edit.emplace(bench(), *terrain, Text::tr("Change Path"));
        setField(paths[*chosenPath(paths)].fields, property, value);
        store(paths);
        release({});
    }
    TerrainTool::set(property, value);
}

std::optional<PathTool::PointIndex> PathTool::pointUnder(const Pointer& pointer, const LevelTerrain& terrain)
{
    const std::vector<GroundPath>& paths = terrain.scenery->settings().paths;
    std::optional<PointIndex> nearest;
    float reach = 1.7F;
    for (size_t path = 0; path < paths.size(); ++path) {
        for (size_t point = 0; point < paths[path].points.size(); ++point) {
            const glm::vec3 place = terrain.toWorld(paths[path].points[point].at);
            if (const float distance = screenDistance(pointer.view, pointer.pixel, place, place); distance < reach) {
                reach = distance;
                nearest = {path, point};
            }
        }
    }
    return nearest;
}

PathTool::PointIndex PathTool::addPoint(Rows& paths, glm::vec3 point) const
{
    const size_t path = chosenPath(paths).value_or(paths.size());
    if (path == paths.size())
        paths.push_back({TerrainTool::settings()});
    const size_t place = placeForPoint(tableOf<GroundPath>().read(paths[path].fields), point);
    Rows& points = pointsOf(paths[path]);
    points.insert(points.begin() + static_cast<ptrdiff_t>(place), pointRow(point));
    return {path, place};
}

void PathTool::press(const Pointer& pointer)
{
    m_edit.reset();
    const auto terrain = editableTerrain();
    if (!terrain)
        return;
    const bool removes = pointer.modifiers.testFlag(Qt::ControlModifier);
    // Shift begins or continues a path on top of another's point, to make a junction.
    m_held = pointer.modifiers.testFlag(Qt::ShiftModifier) ? std::nullopt : pointUnder(pointer, *terrain);
    const auto ground = terrain->pointOn(pointer.ray());
    if (!m_held && (removes || !ground))
        return;

    m_edit.emplace(bench(), *terrain, Text::tr("Draw Path"));
    Rows paths = pathRows();
    if (!m_held)
        m_held = addPoint(paths, *ground);
    int option = static_cast<int>(m_held->path) + 1;
    if (removes) {
        Rows& points = pointsOf(paths[m_held->path]);
        points.erase(points.begin() + static_cast<ptrdiff_t>(m_held->point));
        if (points.empty())
            paths.erase(paths.begin() + std::exchange(option, 0) - 1);
        m_held.reset();
    }
    store(paths);
    choose(option);
}

void PathTool::drag(const Pointer& pointer)
{
    const auto ground = m_edit && m_held ? m_edit->original().pointOn(pointer.ray()) : std::nullopt;
    Rows paths = pathRows();
    if (!ground || m_held->path >= paths.size() || m_held->point >= pointsOf(paths[m_held->path]).size())
        return;
    pointsOf(paths[m_held->path])[m_held->point] = pointRow(m_edit->ground().under(*ground));
    store(paths);
}

void PathTool::release(const Pointer& /*pointer*/)
{
    if (m_edit)
        m_edit->commit();
    m_edit.reset();
}

void PathTool::store(const Rows& paths)
{
    const auto fits = [](const Row& path) {
        return !typeOf<GroundPath>().find("points")->objection(path.fields.value("points", Rows()));
    };
    const auto value = paths.empty() ? std::nullopt : std::optional<Value>(paths);
    if (std::ranges::all_of(paths, fits) &&
        m_edit->transaction().set(m_edit->original().id, typeOf<Terrain>().name, "paths", value))
        m_edit->show();
    else
        m_edit.reset();
}

bool PathTool::keyPress(int key, Qt::KeyboardModifiers /*modifiers*/)
{
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    choose(0);
    return true;
}

void PathTool::draw(Frame& frame)
{
    const auto terrain = editableTerrain();
    if (!terrain)
        return;
    int option = 0;
    for (const GroundPath& path : terrain->scenery->settings().paths) {
        const glm::vec4 color = ++option == chosen() ? activeColor : glm::vec4(1, 1, 1, 0.8F);
        drawOn(frame, *terrain, courseOf(path), color);
        for (const PathPoint& point : path.points)
            drawDot(frame, terrain->toWorld(point.at), color, 0.9F);
    }
}

QString PathTool::hint() const
{
    return hintOr(Text::tr(
        "Click to add points, and press Enter to end the path. Drag a point to move it; Ctrl+click removes it."));
}

} // namespace skerry
