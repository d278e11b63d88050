#include "editor/pipeline/ModelPlaceholder.h"

#include "runtime/physics/ConvexHull.h"
#include "runtime/scene/ModelScenery.h"

namespace skerry {

namespace {

Texture questionMark()
{
    constexpr std::array rows{"         ", "   ###   ", "  #   #  ", "      #  ", "    ##   ",
                              "    #    ", "         ", "    #    ", "         "};
    constexpr int cell = 8;
    constexpr int side = cell * rows.size();
    Texture texture{glm::ivec2(side), {}};
    for (int pixel = 0; pixel < side * side; ++pixel)
        texture.pixels +=
            rows.at(pixel / side / cell)[pixel % side / cell] == '#' ? "\xff\xff\xff\xff" : "\xe6\x28\xc8\xff";
    return texture;
}

std::shared_ptr<const Model> makeQuestionBox()
{
    Model::Data data;
    data.textures.push_back(questionMark());
    Model::PartData& part = data.parts.emplace_back();
    part.finish.texture = 0;
    part.finish.glow = FinishData::placeholder().glow;
    for (const Triangle& triangle : trianglesOf({{-0.5F, 0, -0.5F}, {0.5F, 1, 0.5F}}))
        part.resting.addTriangle(triangle);
    for (Vertex& vertex : part.resting.vertices) {
        const glm::vec3 right = vertex.normal.y == 0 ? glm::cross(up, vertex.normal) : glm::vec3(1, 0, 0);
        const glm::vec3 fromCenter = vertex.position - up / 2.0F;
        vertex.uv =
            glm::vec2(glm::dot(fromCenter, right), glm::dot(fromCenter, glm::cross(right, vertex.normal))) + 0.5F;
    }
    return std::make_shared<const Model>(std::move(data));
}

} // namespace

std::shared_ptr<const Scenery> makeModelPlaceholder(const SceneryRequest& request)
{
    if (!request.assets.hasFailed({Model::kind, request.entity.get<ModelComponent>().asset}))
        return nullptr;
    static const std::shared_ptr<const Model> box = makeQuestionBox();
    return std::make_shared<const ModelScenery>(box, request.transform, false);
}

} // namespace skerry
