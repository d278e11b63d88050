#pragma once

#include "plugins/city/runtime/Voxel.h"
#include "plugins/city/runtime/VoxelMaterial.h"
#include "runtime/draw/Material.h"
#include "runtime/scene/AssetStore.h"

namespace skerry::city {

/// A material as it is used: with its tint, and its place in the texture array.
struct Substance {
    QString name;
    VoxelMaterial material;
    uint8_t layer = 0;
    glm::vec3 meanColor{1}; ///< With its texture.

    uint32_t durability() const { return static_cast<uint32_t>(std::lround(material.durability * pointsPerDamage)); }
};

/// All the materials of one grid, by their number in its voxels. The first, for air, is how an opening looks while the
/// rooms behind it are not drawn.
class Substances {
public:
    using Handle = std::shared_ptr<const Substances>;

    /// `list` has only names and materials, and leaves out the air. Gives `previous` if that comes to the same.
    static Handle make(std::vector<Substance> list, const AssetStore* assets, const Handle& previous = {});

    /// Those of the generator first, in the order of Stuff. Null while the palette is not loaded.
    static Handle ofPalette(const AssetPath& palette, const AssetStore& assets, const Handle& previous = {});

    const Substance& of(Voxel voxel) const { return m_list[std::min<size_t>(materialOf(voxel), m_list.size() - 1)]; }
    const std::vector<Substance>& all() const { return m_list; }
    QStringList names() const;

    const MaterialHandle& material() const { return m_material; }

    /// The same, but casting no shadows, which the outer walls see to.
    const MaterialHandle& indoorMaterial() const { return m_indoorMaterial; }

private:
    void gatherTextures(const AssetStore* assets);

    std::vector<Substance> m_list;
    Hash m_key{};
    MaterialHandle m_material;
    MaterialHandle m_indoorMaterial;
};

} // namespace skerry::city
