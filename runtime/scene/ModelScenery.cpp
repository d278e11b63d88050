#include "runtime/scene/ModelScenery.h"

namespace skerry {

Rows withSlotMaterial(Rows rows, const QString& slot, const AssetPath& material)
{
    std::erase_if(
        rows, [&](const Row& row) { return slot.isEmpty() || tableOf<SlotMaterial>().read(row.fields).slot == slot; });
    if (material.isEmpty())
        return rows;
    rows.push_back({{{"material", material.text()}}});
    if (!slot.isEmpty())
        rows.back().fields.insert("slot", slot);
    return rows;
}

ModelScenery::ModelScenery(std::shared_ptr<const Model> model, const glm::mat4& transform, bool isSolid)
    : SurfaceScenery(model->bounds(), model->colliderHash(), transform, isSolid && model->blocks()),
      m_model(std::move(model))
{}

std::shared_ptr<const Scenery> ModelScenery::make(const SceneryRequest& request)
{
    const auto component = request.entity.get<ModelComponent>();
    const auto model = request.assets.find<Model>(component.asset);
    if (!model)
        return nullptr;
    auto scenery = std::make_shared<ModelScenery>(model, request.transform, component.solid);
    scenery->m_tint = component.tint;
    if (component.materials.empty())
        return scenery;
    for (const Model::Part& part : model->parts()) {
        Finish& finish = scenery->m_finishes.emplace_back(part.finish);
        for (const SlotMaterial& given : component.materials) {
            if (given.covers(part.slot))
                finish = findFinish(given.material, request.assets).value_or(finish);
        }
    }
    return scenery;
}

const Finish& ModelScenery::finishOf(size_t part) const
{
    return m_finishes.empty() ? m_model->parts()[part].finish : m_finishes[part];
}

void ModelScenery::draw(Frame& frame) const
{
    if (!frame.sees(bounds()))
        return;
    for (size_t part = 0; part < m_model->parts().size(); ++part)
        frame.add(m_model->parts()[part].resting, finishOf(part).material, {transform(), glm::vec4(m_tint, 1)});
}

Footing ModelScenery::footingAt(const Ray& ray) const
{
    // A box or a hull can be hit where no part is.
    return finishOf(m_model->partAt(toLocal(ray)).value_or(0)).footing;
}

QString ModelScenery::slotAt(const Ray& ray) const
{
    const auto part = m_model->partAt(toLocal(ray));
    return part ? m_model->parts()[*part].slot : QString();
}

void ModelScenery::collectLocalTriangles(const Bounds& localRegion, std::vector<Triangle>& triangles) const
{
    (isSolid() ? m_model->collider() : m_model->triangles()).collect(localRegion, triangles);
}

} // namespace skerry
