#include "plugins/city/runtime/SurfaceDrawing.h"

#include <set>

namespace skerry::city {

namespace {

/// In steradians: a door from about 25 m.
constexpr float leastOpening = 0.007F;
constexpr size_t mostInteriors = 8;
constexpr float lightReach = 45;

/// A unit square that looks toward +Z.
const MeshHandle& veilMesh()
{
    static const MeshHandle mesh = [] {
        QuadMesh square(*Substances::make({}, nullptr), 1, 1);
        square.add({{0, 0, 0}, {1, 1, 0}}, 5, Voxel::Outdoors, Zone::Outdoors);
        return square.finish();
    }();
    return mesh;
}

class SurfaceDrawer {
public:
    SurfaceDrawer(const GridSurface& surface, const VoxelSource& source, const glm::mat4& toWorld, Frame& frame)
        : m_surface(surface), m_source(source), m_substances(*surface.style().substances), m_toWorld(toWorld),
          m_frame(frame), m_eye(transformPoint(glm::inverse(toWorld), frame.camera().position))
    {}

    void draw()
    {
        for (const auto& district : m_surface.districts())
            drawDistrict(*district);
        // The near plane can be across a border, and an editor's camera inside a wall.
        Box::of(glm::floor(glm::clamp(m_eye, -1e6F, 1e6F))).grown(1).forEach([&](glm::ivec3 cell) {
            if (const Voxel voxel = m_surface.grid().at(cell); !isSolid(voxel))
                open(zoneOf(voxel), std::numeric_limits<float>::max());
        });
        while (m_open.size() <= mostInteriors && !m_openings.empty()) {
            const auto widest =
                std::ranges::max_element(m_openings, {}, [](const auto& entry) { return entry.second; });
            const auto [zone, size] = *widest;
            m_openings.erase(widest);
            if (size >= leastOpening)
                open(zone, size);
        }
        for (const Quad* portal : m_portals) {
            if (!m_open.contains(zoneOf(portal->voxel)))
                veil(*portal);
        }
    }

private:
    void add(const MeshHandle& mesh, Zone zone, const Bounds& bounds)
    {
        const MaterialHandle& plain = zone == Zone::Outdoors ? m_substances.material() : m_substances.indoorMaterial();
        const auto& materialFor = m_frame.shared<VoxelLighting>().materialFor;
        m_frame.add(mesh, materialFor ? materialFor(plain, m_source, zone, bounds) : plain, {m_toWorld});
    }

    /// As far as levels of detail go.
    float distanceTo(const Bounds& bounds) const
    {
        return m_frame.camera().apparentDistance(bounds) / m_surface.style().detail;
    }

    void drawDistrict(const GridSurface::District& district)
    {
        const Bounds bounds = district.bounds.transformed(m_toWorld);
        if (bounds.isEmpty())
            return;
        const float distance = distanceTo(bounds);
        if (district.far.empty() || distance <= farLevels[1].distance) {
            for (const auto& block : district.blocks)
                drawBlock(*block);
        } else if (m_frame.sees(bounds)) {
            drawFar(*district.far[distance > farLevels[2].distance ? 1 : 0], bounds);
        }
    }

    void drawBlock(const GridSurface::Block& block)
    {
        const Bounds bounds = block.bounds.transformed(m_toWorld);
        if (bounds.isEmpty())
            return;
        if (bounds.distanceTo(m_frame.camera().position) < lightReach)
            addLights(block.lights);
        if (!m_frame.sees(bounds))
            return;
        if (!block.far.empty() && distanceTo(bounds) > farLevels[0].distance) {
            drawFar(*block.far[0], bounds);
            return;
        }
        add(block.whole, Zone::Outdoors, bounds);
        lookThrough(block.portals, std::numeric_limits<float>::max());
    }

    void drawFar(const FarMesh& far, const Bounds& bounds)
    {
        const auto eye = m_frame.camera().parallelDistance > 0 ? std::nullopt : std::optional(m_eye);
        add(far.seenFrom(eye, m_substances, m_surface.style().voxelSize), Zone::Outdoors, bounds);
    }

    void addLights(const std::vector<PointLight>& lights)
    {
        for (PointLight light : lights) {
            light.position = transformPoint(m_toWorld, light.position);
            const float fade = 1 - glm::smoothstep(lightReach * 0.6F, lightReach,
                                                   glm::distance(light.position, m_frame.camera().position));
            light.color *= fade;
            if (fade > 0)
                m_frame.lights.push_back(light);
        }
    }

    /// What is seen through two openings in a row counts for a small share of the first.
    void lookThrough(const std::vector<Quad>& portals, float sizeOfWayIn)
    {
        constexpr float secondHand = 0.04F;
        for (const Quad& portal : portals) {
            const Bounds flat = portal.bounds();
            const bool facesAway = glm::dot(m_eye - flat.min, glm::vec3(faceNormals[portal.face])) < 0;
            if ((facesAway && m_frame.camera().parallelDistance == 0) || !m_frame.isInView(flat.transformed(m_toWorld)))
                continue;
            m_portals.push_back(&portal);
            const float distance = std::max(1.0F, flat.distanceTo(m_eye));
            m_openings[zoneOf(portal.voxel)] +=
                std::min(sizeOfWayIn * secondHand, static_cast<float>(portal.area()) / (distance * distance));
        }
    }

    void open(Zone zone, float sizeOfWayIn)
    {
        const GridSurface::Interior* interior = m_surface.interior(zone);
        if (!interior || !m_open.insert(zone).second)
            return;
        const auto& [mesh, lights] = interior->look(m_surface.style());
        // Lights cast no shadows, so only those of the camera's own floor are lit.
        if (sizeOfWayIn == std::numeric_limits<float>::max())
            addLights(lights);
        add(mesh, zone, mesh->bounds.transformed(m_toWorld));
        for (const auto& patch : interior->patches())
            lookThrough(patch->portals, sizeOfWayIn);
    }

    void veil(const Quad& portal)
    {
        const auto corners = cornersOf(portal.bounds(), portal.face);
        const glm::mat4 place(glm::vec4(corners[1] - corners[0], 0), glm::vec4(corners[3] - corners[0], 0),
                              glm::vec4(faceNormals[portal.face], 0), glm::vec4(corners[0], 1));
        m_frame.add(veilMesh(), m_substances.material(), {m_toWorld * place});
    }

    const GridSurface& m_surface;
    const VoxelSource& m_source;
    const Substances& m_substances;
    const glm::mat4& m_toWorld;
    Frame& m_frame;
    glm::vec3 m_eye;
    std::set<Zone> m_open{Zone::Outdoors};
    std::map<Zone, float> m_openings; ///< How much of the view the ways into each zone take.
    std::vector<const Quad*> m_portals;
};

} // namespace

void drawSurface(const GridSurface& surface, const VoxelSource& source, const glm::mat4& toWorld, Frame& frame)
{
    SurfaceDrawer(surface, source, toWorld, frame).draw();
}

} // namespace skerry::city
