#pragma once

#include "plugins/terrain/runtime/Heightmap.h"
#include "runtime/core/Result.h"

namespace skerry {

/// Whether a file is bare samples, with no header to give its size.
bool isRawHeightmap(const QString& path);

/// Every size that a raw file could have, the squarest first.
std::vector<glm::ivec2> possibleRawSizes(const QString& path);

/// The size of a raw file, if its name says it (`dunes_1025x513.r16`) or it can be a square.
std::optional<glm::ivec2> evidentRawSize(const QString& path);

/// The path with a size in its name.
QString withSizeInName(const QString& path, glm::ivec2 size);

/// Reads a PNG, R16, RAW or SRTM file with every bit kept and its voids filled. `rawSize` overrules the evident one.
Result<Heightmap::Data> readHeightmapFile(const QString& path, std::optional<glm::ivec2> rawSize = {});

enum class PngDepth : uint8_t { Eight, Sixteen };

/// In the format of the suffix. `metres` is for SRTM, which holds whole metres. Returns the path written: a raw file
/// that is not square gets its size in its name.
Result<QString> writeHeightmapFile(const QString& path, const Raster<uint16_t>& heights,
                                   const Heightmap::FileUnits& metres, PngDepth depth = PngDepth::Sixteen);

} // namespace skerry
