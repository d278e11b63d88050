#pragma once

#include "runtime/scene/Model.h"
#include "runtime/scene/SurfaceScenery.h"

namespace skerry {

/// A material in place of one of a model's own.
struct SlotMaterial {
    QString slot;
    AssetPath material;

    bool covers(const QString& name) const { return slot.isEmpty() || slot == name; }

    static PropertyTable<SlotMaterial> table()
    {
        using Self = SlotMaterial;
        return PropertyTable<Self>("material", Text::tr("A material in place of one of the model's own."))
            .text("slot", &Self::slot, Text::tr("The name of the material in the model's file; empty for all of them."))
            .asset("material", &Self::material, MaterialAsset::kind, Text::tr("What is shown instead."));
    }
};

inline constexpr int mostSlotMaterials = 256;

/// The rows of a list of SlotMaterial, with one slot given a material. An empty path gives the slot its own back.
Rows withSlotMaterial(Rows rows, const QString& slot, const AssetPath& material);

struct ModelComponent {
    AssetPath asset;
    bool solid = true;
    glm::vec3 tint{1};
    std::vector<SlotMaterial> materials;

    static PropertyTable<ModelComponent> table()
    {
        using Self = ModelComponent;
        return PropertyTable<Self>("model", Text::tr("A static model."))
            .asset("asset", &Self::asset, Model::kind, Text::tr("A glTF, GLB, FBX, OBJ or Collada file."))
            .flag("solid", &Self::solid, Text::tr("Has the collider of its import settings, and carries the navmesh."))
            .color("tint", &Self::tint, Text::tr("Multiplies the colours of this instance."))
            .list("materials", &Self::materials, mostSlotMaterials,
                  Text::tr("For this instance alone. Drop a material on the model to add one."));
    }
};

class ModelScenery : public SurfaceScenery, public FootingSource {
public:
    ModelScenery(std::shared_ptr<const Model> model, const glm::mat4& transform, bool isSolid);

    static std::shared_ptr<const Scenery> make(const SceneryRequest& request);

    void draw(Frame& frame) const override;
    Blocks blocks() const override { return m_model->blocks(); }
    Footing footingAt(const Ray& ray) const override;

    /// The slot of the part that a ray meets; empty if it meets none.
    QString slotAt(const Ray& ray) const;

protected:
    const Model& model() const { return *m_model; }

    void collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const override;

private:
    const Finish& finishOf(size_t part) const;

    std::shared_ptr<const Model> m_model;
    glm::vec3 m_tint{1};
    std::vector<Finish> m_finishes; ///< One for each part, or none if this instance keeps the model's own.
};

} // namespace skerry
