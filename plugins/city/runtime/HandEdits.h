#pragma once

#include "plugins/city/runtime/VoxelGrid.h"
#include "runtime/core/Result.h"
#include "runtime/scene/TileSet.h"

namespace skerry::city {

/// One dab of the voxel brush. It is laid over whatever is generated or imported, so it survives both.
struct HandEdit {
    enum class Mode : uint8_t { Add, Carve, Paint, Revert };

    Mode mode = Mode::Add;
    bool isRound = false;
    Box box{};          ///< In units: eighths of a metre in a city, and voxels in an imported object.
    QString material{}; ///< Its name in the palette.

    bool operator==(const HandEdit&) const = default;
};

/// A tile holds the edits that touch one square of the ground, in their order, as lines of text.
inline constexpr int editTileSide = 64;
inline constexpr int largestEdit = 256;

/// Nothing for a tile that is not one of these.
std::optional<glm::ivec2> placeOfEditTile(const QString& name);
QString editTileName(glm::ivec2 place);

Result<std::vector<HandEdit>> parseEditTile(const QString& name, const QByteArray& text);

/// The changes to the tiles that record one more edit. It replaces the earlier ones that it covers.
Tiles tilesWith(const TileSet& tiles, const HandEdit& edit);

/// The voxels of a grid after its hand edits.
class EditedGrid {
public:
    EditedGrid() = default;

    /// `materials` are the palette's names. Only what differs from `previous` is done again.
    EditedGrid(VoxelGrid pristine, const TileSet& tiles, int unitsPerVoxel, QStringList materials,
               const EditedGrid* previous);

    const VoxelGrid& grid() const { return m_grid; }

private:
    void applyTile(const QString& name, glm::ivec2 place, const EditedGrid* previous);
    void apply(const HandEdit& edit, const Box& within, GridDraft& draft) const;

    VoxelGrid m_pristine;
    VoxelGrid m_grid;
    TileSet m_tiles;
    int m_unitsPerVoxel = 1;
    QStringList m_materials;
};

} // namespace skerry::city
