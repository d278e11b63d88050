#include "runtime/scene/ModelScenery.h"

namespace skerry {

ModelScenery::ModelScenery(std::shared_ptr<const Model> model, const glm::mat4& transform, bool isSolid)
    : SurfaceScenery(model->bounds(), model->hash, transform, isSolid), m_model(std::move(model))
{}

std::shared_ptr<const Scenery> ModelScenery::make(const SceneryRequest& request)
{
    const auto component = request.entity.get<ModelComponent>();
    auto model = request.assets.find<Model>(component.asset);
    return model ? std::make_shared<const ModelScenery>(std::move(model), request.transform, component.solid) : nullptr;
}

void ModelScenery::draw(Frame& frame) const
{
    if (frame.sees(bounds()))
        m_model->draw(frame, {transform()});
}

void ModelScenery::collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const
{
    m_model->triangles().collect(localRegion, triangles);
}

} // namespace skerry
