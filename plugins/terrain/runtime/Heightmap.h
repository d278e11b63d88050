#pragma once

#include "plugins/terrain/runtime/Raster.h"
#include "runtime/scene/Asset.h"

namespace skerry {

inline constexpr float highestSample = 65535;

/// An imported grid of heights.
class Heightmap : public Asset {
public:
    static constexpr auto kind = "heightmap";
    static constexpr int version = 2;
    static constexpr int mostSamplesPerSide = 8193;

    /// How samples relate to the numbers in a file.
    struct FileUnits {
        double lowest = 0; ///< The number of sample 0.
        double samplesPerUnit = 1;
        bool areMetres = false;

        int valueOf(uint16_t sample) const { return static_cast<int>(std::lround(lowest + sample / samplesPerUnit)); }
        void fields(auto& archive) { archive(lowest, samplesPerUnit, areMetres); }
    };

    struct Data {
        glm::ivec2 size{};
        std::vector<uint16_t> samples;
        FileUnits units{};

        void fields(auto& archive) { archive(size, samples, units); }
    };

    explicit Heightmap(Data data);

    const Raster<uint16_t>& heights() const { return m_heights; }
    const FileUnits& units() const { return m_units; }

private:
    Raster<uint16_t> m_heights;
    FileUnits m_units;
};

} // namespace skerry
