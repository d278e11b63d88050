#include "editor/tools/NavMeshOverlay.h"

#include "runtime/navigation/NavQuery.h"
#include "runtime/simulation/CharacterTraits.h"

#include <QColor>

namespace skerry {

namespace {

constexpr float linesSeenWithin = 45;

struct NavViewHolder : QObject {
    using QObject::QObject;
    NavView view;
};

std::pair<int, int> blockOf(glm::ivec2 tile)
{
    return {tile.x >> 2, tile.y >> 2};
}

glm::vec3 islandColor(NavIslands::Island island)
{
    const QColor color = QColor::fromHsv(static_cast<int>(static_cast<uint32_t>(island) * 137 % 360), 235, 255);
    return {color.redF(), color.greenF(), color.blueF()};
}

void addRibbon(Mesh& mesh, glm::vec3 from, glm::vec3 to, glm::vec3 side, glm::vec4 color)
{
    mesh.addTriangle({from - side, from + side, to + side}, packColor(color));
    mesh.addTriangle({from - side, to + side, to - side}, packColor(color));
}

void addArc(Mesh& mesh, const Leap& leap, glm::vec4 color)
{
    const glm::vec3 ahead = directionOf(flattened(leap.to - leap.from));
    const glm::vec3 side = glm::cross(ahead, up);
    const std::vector<glm::vec3> points = leap.outline();
    for (size_t i = 1; i < points.size(); ++i) {
        addRibbon(mesh, points[i - 1], points[i], side * 0.03F, color);
        addRibbon(mesh, points[i - 1], points[i], glm::cross(directionOf(points[i] - points[i - 1]), side) * 0.03F,
                  color);
    }
    const glm::vec3 end = leap.to + up * 0.03F;
    mesh.addTriangle({end - side * 0.16F, end + side * 0.16F, end + ahead * 0.32F}, packColor(color));
}

} // namespace

NavView& NavView::of(Workbench& bench)
{
    constexpr auto name = "navView";
    auto* holder = static_cast<NavViewHolder*>(bench.findChild<QObject*>(name, Qt::FindDirectChildrenOnly));
    if (!holder) {
        holder = new NavViewHolder(&bench);
        holder->setObjectName(name);
    }
    if (!bench.navMesh() || static_cast<size_t>(holder->view.size) >= bench.navMesh()->tiles().sizes.size())
        holder->view.size = {};
    return holder->view;
}

std::vector<bool> islandsInReach(const std::shared_ptr<const NavMesh>& navMesh, SizeClass size, const Level& level)
{
    const NavIslands& islands = navMesh->layer(size).islands();
    const NavSpot start =
        NavQuery(navMesh, size, 16)
            .nearest(level.worldTransform(findPlayerEntity(level).value_or(EntityId()))[3], {2, 20, 2});
    return start ? islands.reachableFrom(islands.islandOf(start.polygon), 0) : std::vector<bool>(islands.count(), true);
}

void NavMeshOverlay::sortIntoBlocks()
{
    const NavLayer& layer = m_shown->layer(m_view.size);
    for (const NavTile& tile : m_shown->tiles().tiles) {
        if (const Bounds bounds = layer.boundsAt(tile.position); !bounds.isEmpty()) {
            Block& block = m_blocks[blockOf(tile.position)];
            block.tiles.push_back(tile.position);
            block.bounds.add(bounds);
        }
    }
    for (size_t i = 0; m_view.showsLinks && i < layer.islands().links().size(); ++i) {
        const Leap& leap = layer.islands().links()[i].leap;
        Block& block = m_blocks[blockOf(glm::floor(glm::vec2(leap.from.x, leap.from.z) / m_shown->tiles().tileSize))];
        block.links.push_back(i);
        block.bounds.add(leap.to);
    }
}

MeshHandle NavMeshOverlay::makeSurface(const Block& block) const
{
    auto mesh = std::make_shared<Mesh>();
    for (const glm::ivec2 tile : block.tiles) {
        for (const NavLayer::Polygon& polygon : m_shown->layer(m_view.size).polygonsAt(tile)) {
            glm::vec3 color(0, 0.42F, 1);
            if (m_view.colorsIslands)
                color = islandColor(polygon.island);
            else if (!m_inReach[static_cast<size_t>(polygon.island)])
                color = glm::vec3(0.3F, 0.25F, 0.35F);
            else if (polygon.cost > 1)
                color = glm::vec3(1, 0.4F, 0);
            for (const Triangle& triangle : polygon.surface)
                mesh->addTriangle(triangle, packColor({color * ((tile.x + tile.y) % 2 == 0 ? 0.78F : 1), 0.5F}));
        }
    }
    return mesh;
}

MeshHandle NavMeshOverlay::makeLines(const Block& block) const
{
    const NavLayer& layer = m_shown->layer(m_view.size);
    auto mesh = std::make_shared<Mesh>();
    for (const glm::ivec2 tile : block.tiles) {
        for (const NavLayer::Polygon& polygon : layer.polygonsAt(tile)) {
            for (const auto& [from, to] : polygon.rims)
                addRibbon(*mesh, from, to, directionOf(glm::cross(to - from, up)) * 0.03F, {0, 0.03F, 0.2F, 0.9F});
        }
    }
    for (const size_t index : block.links) {
        const NavIslands::Link& link = layer.islands().links()[index];
        if (link.flags & navFlags::placedByHand)
            addArc(*mesh, link.leap, {1, 0.2F, 0.8F, 1});
        else if (m_inReach[static_cast<size_t>(link.from)])
            addArc(*mesh, link.leap, link.leap.rise > 0 ? glm::vec4(1, 0.85F, 0.1F, 0.9F) : glm::vec4(1, 1, 1, 0.9F));
    }
    return mesh;
}

void NavMeshOverlay::draw(Frame& frame, const std::shared_ptr<const NavMesh>& navMesh, const Level& level,
                          const NavView& view)
{
    if (m_shown != navMesh || m_view != view) {
        m_shown = navMesh;
        m_view = view;
        m_blocks.clear();
        if (navMesh) {
            m_inReach = islandsInReach(navMesh, view.size, level);
            sortIntoBlocks();
        }
    }

    // Drawn smaller about the eye, it covers the same pixels but is nearer, so coarse ground does not cut through it.
    const Camera& camera = frame.camera();
    const auto add = [&](const MeshHandle& mesh, float shrink) {
        const glm::mat4 nearer = camera.parallelDistance > 0
                                     ? uprightTransform(camera.forward() * (camera.parallelDistance * (shrink - 1)), 0)
                                     : uprightTransform(camera.position * (1 - shrink), 0, shrink);
        if (!mesh->indices.empty())
            frame.add(mesh, m_material, {nearer});
    };
    for (auto& [place, block] : m_blocks) {
        if (!frame.isInView(block.bounds))
            continue;
        if (!block.surface)
            block.surface = makeSurface(block);
        add(block.surface, 0.98F);
        if (block.bounds.distanceTo(camera.position) > linesSeenWithin)
            continue;
        if (!block.lines)
            block.lines = makeLines(block);
        add(block.lines, 0.975F);
    }
}

} // namespace skerry
