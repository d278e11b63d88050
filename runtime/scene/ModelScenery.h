#pragma once

#include "runtime/scene/Model.h"
#include "runtime/scene/SurfaceScenery.h"

namespace skerry {

struct ModelComponent {
    AssetPath asset;
    bool solid = true;

    static PropertyTable<ModelComponent> table()
    {
        using Self = ModelComponent;
        return PropertyTable<Self>("model", Text::tr("A static model."))
            .asset("asset", &Self::asset, Model::kind, Text::tr("A glTF, GLB, FBX, OBJ or Collada file."))
            .flag("solid", &Self::solid, Text::tr("Blocks characters, sight and the camera, and carries the navmesh."));
    }
};

class ModelScenery : public SurfaceScenery {
public:
    ModelScenery(std::shared_ptr<const Model> model, const glm::mat4& transform, bool isSolid);

    static std::shared_ptr<const Scenery> make(const SceneryRequest& request);

    void draw(Frame& frame) const override;

protected:
    const Model& model() const { return *m_model; }

    void collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const override;

private:
    std::shared_ptr<const Model> m_model;
};

} // namespace skerry
