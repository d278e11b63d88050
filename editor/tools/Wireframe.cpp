#include "editor/tools/Wireframe.h"

namespace skerry {

namespace {

class Wireframe : public Scenery {
public:
    explicit Wireframe(std::vector<Instance> rods) : m_rods(std::move(rods)) {}

    void draw(Frame& frame) const override
    {
        static const MeshHandle rod = makeCylinder(4);
        static const MaterialHandle material = makePlainMaterial(Layer::Translucent);
        for (const Instance& instance : m_rods)
            frame.add(rod, material, instance);
    }

private:
    std::vector<Instance> m_rods;
};

} // namespace

std::shared_ptr<const Scenery> makeWireframe(const std::vector<std::vector<glm::vec3>>& lines, glm::vec4 color)
{
    constexpr float radius = 0.035F;
    std::vector<Instance> rods;
    for (const auto& line : lines) {
        for (size_t i = 1; i < line.size(); ++i) {
            if (line[i - 1] != line[i])
                rods.push_back({rodTransform(line[i - 1] + up * radius, line[i] + up * radius, radius), color});
        }
    }
    return std::make_shared<const Wireframe>(std::move(rods));
}

} // namespace skerry
