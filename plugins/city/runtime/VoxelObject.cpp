#include "plugins/city/runtime/VoxelObject.h"

namespace skerry::city {

VoxelModel::VoxelModel(Data data) : m_colors(std::move(data.colors))
{
    Box chunks = Box::of({0, 0, 0});
    for (const auto& placed : data.chunks)
        chunks.add(Box::of(placed.place));
    chunks = chunks.grown(1);
    m_grid = VoxelGrid({chunks.min * chunkSide, chunks.max * chunkSide});
    for (auto& [place, chunk] : data.chunks)
        m_grid.setChunk(place, std::make_shared<const Chunk>(std::move(chunk)));
}

PropertyTable<VoxelObject> VoxelObject::table()
{
    using Self = VoxelObject;
    return PropertyTable<Self>("voxels", Text::tr("A MagicaVoxel scene that can be shot to pieces."))
        .asset("asset", &Self::asset, VoxelModel::kind, Text::tr("The .vox file."))
        .number("voxel_size", &Self::voxelSize, {0.02F, 4, "m"}, Text::tr("The side of one voxel."))
        .asset("material", &Self::material, VoxelMaterial::kind,
               Text::tr("Its durability, sound and texture. The file's colours tint it."))
        .flag("indestructible", &Self::indestructible, Text::tr("Nothing of it can be damaged."));
}

std::shared_ptr<const Scenery> makeVoxelObjectScenery(const SceneryRequest& request)
{
    const auto object = request.entity.get<VoxelObject>();
    const auto model = request.assets.find<VoxelModel>(object.asset);
    if (!model)
        return nullptr;
    const auto asset = request.assets.findTable<VoxelMaterial>(object.material);
    std::vector<Substance> list;
    for (const glm::vec4& color : model->colors()) {
        VoxelMaterial material = asset ? *asset : VoxelMaterial();
        material.color *= glm::vec3(color);
        material.glow = std::max(material.glow, color.a);
        list.push_back({"color_" + QString::number(list.size() + 1), material});
    }

    const VoxelScenery::Handle previous = VoxelScenery::shownBy(request.previous);
    const VoxelOrigin before = previous ? previous->origin() : VoxelOrigin();
    const auto substances = Substances::make(std::move(list), &request.assets, before.style.substances);
    const SurfaceStyle style{substances, object.voxelSize};
    VoxelOrigin origin{request.transform, style, object.indestructible, request.entity.tiles};
    origin.edited =
        std::make_shared<const EditedGrid>(model->grid(), origin.tiles, 1, substances->names(), before.edited.get());
    if (request.drafts == Drafts::Forbidden || before.style == origin.style)
        return VoxelScenery::make(std::move(origin), previous.get());
    return std::make_shared<const VoxelDraft>(previous, std::nullopt,
                                              [origin](Progress&) { return VoxelScenery::make(origin, nullptr); });
}

} // namespace skerry::city
