#pragma once

#include "runtime/scene/Asset.h"

namespace skerry {

/// Mono, since only mono sound can be given a position. Music and ambience get their width back from `sides`.
class Sound : public Asset {
public:
    static constexpr auto kind = "sound";
    static constexpr int version = 2;

    struct Data {
        int sampleRate = 0;
        std::vector<int16_t> samples;
        std::vector<int16_t> sides{}; ///< Half of left minus right; empty unless the file is stereo.

        void fields(auto& archive) { archive(sampleRate, samples, sides); }
    };

    explicit Sound(Data data) : m_data(std::move(data)) {}

    int sampleRate() const { return m_data.sampleRate; }
    const std::vector<int16_t>& samples() const { return m_data.samples; }
    const std::vector<int16_t>& sides() const { return m_data.sides; }

private:
    Data m_data;
};

} // namespace skerry
