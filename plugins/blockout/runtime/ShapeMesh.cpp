#include "plugins/blockout/runtime/ShapeMesh.h"

#include <map>
#include <mutex>
#include <span>

namespace skerry {

namespace {

class ShapeBuilder {
public:
    explicit ShapeBuilder(const ShapeForm& form) : m_form(form), m_size(glm::max(form.textureSize, 0.001F)) {}

    Mesh build()
    {
        if (m_form.shape == Shape::Cylinder)
            addCylinder();
        else
            addSlices();
        return std::move(m_mesh);
    }

private:
    /// A convex, flat face, counter-clockwise from outside. Its texture stands upright and starts at a corner.
    void addFace(std::initializer_list<glm::vec3> corners)
    {
        const glm::vec3* corner = corners.begin();
        for (size_t i = 2; i < corners.size(); ++i) {
            const Triangle triangle{corner[0], corner[i - 1], corner[i]};
            const glm::vec3 area = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
            if (area == glm::vec3(0))
                continue;
            m_mesh.addTriangle(triangle);
            const glm::vec3 normal = glm::normalize(area / m_size);
            const bool isLevel = normal.x == 0 && normal.z == 0;
            const glm::vec3 right = isLevel ? glm::vec3(1, 0, 0) : glm::normalize(glm::cross(up, normal));
            for (Vertex& vertex : std::span(m_mesh.vertices).last(3)) {
                const glm::vec3 metres = (vertex.position + glm::vec3(0.5F, 0, 0.5F)) * m_size;
                vertex.normal = glm::normalize(area);
                vertex.uv = {glm::dot(metres, right), glm::dot(metres, glm::cross(right, normal))};
            }
        }
    }

    /// Slices from front to back: one with a level top is a box, one with a rising top a ramp, and many are stairs.
    void addSlices()
    {
        const auto share = [&](int slice) { return static_cast<float>(slice) / static_cast<float>(m_form.divisions); };
        constexpr float x = 0.5F;
        for (int slice = 0; slice < m_form.divisions; ++slice) {
            const float front = 0.5F - share(slice);
            const float back = 0.5F - share(slice + 1);
            const float below = share(slice);
            const float high = share(slice + 1);
            const float low = m_form.shape == Shape::Ramp ? below : high;
            addFace({{-x, below, front}, {x, below, front}, {x, low, front}, {-x, low, front}});
            addFace({{-x, low, front}, {x, low, front}, {x, high, back}, {-x, high, back}});
            addFace({{x, 0, front}, {x, 0, back}, {x, high, back}, {x, low, front}});
            addFace({{-x, 0, back}, {-x, 0, front}, {-x, low, front}, {-x, high, back}});
        }
        addFace({{x, 0, -x}, {-x, 0, -x}, {-x, 1, -x}, {x, 1, -x}});
        addFace({{-x, 0, -x}, {x, 0, -x}, {x, 0, x}, {-x, 0, x}});
    }

    void addCylinder()
    {
        const float angle = 2 * pi / static_cast<float>(m_form.divisions);
        const auto rim = [&](int side) {
            return forwardOf(angle * static_cast<float>(side % m_form.divisions)) / 2.0F;
        };
        for (int side = 0; side < m_form.divisions; ++side) {
            const glm::vec3 a = rim(side);
            const glm::vec3 b = rim(side + 1);
            addFace({glm::vec3(0), b, a});
            addFace({up, a + up, b + up});
            addFace({a, b, b + up, a + up});
            for (Vertex& vertex : std::span(m_mesh.vertices).last(m_form.isRound() ? 6 : 0)) {
                const auto corner = static_cast<float>(flattened(vertex.position) == a ? side : side + 1);
                vertex.normal = flattened(vertex.position) * 2.0F;
                vertex.uv.x = corner * angle * (m_size.x + m_size.z) / 4;
            }
        }
    }

    ShapeForm m_form;
    glm::vec3 m_size;
    Mesh m_mesh;
};

} // namespace

MeshHandle sharedShapeMesh(const ShapeForm& form)
{
    static std::mutex mutex;
    static std::map<QByteArray, std::weak_ptr<const Mesh>> made;
    static size_t nextSweep = 0;

    const std::scoped_lock lock(mutex);
    if (made.size() > nextSweep) {
        std::erase_if(made, [](const auto& entry) { return entry.second.expired(); });
        nextSweep = 2 * made.size() + 64;
    }
    std::weak_ptr<const Mesh>& entry = made[toBytes(form)];
    MeshHandle mesh = entry.lock();
    if (!mesh)
        entry = mesh = std::make_shared<const Mesh>(ShapeBuilder(form).build());
    return mesh;
}

} // namespace skerry
