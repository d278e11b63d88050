#pragma once

#include "runtime/scene/Asset.h"

namespace skerry {

/// Mono, since only mono sound can be given a position.
class Sound : public Asset {
public:
    static constexpr auto kind = "sound";
    static constexpr int version = 1;

    struct Data {
        int sampleRate = 0;
        std::vector<int16_t> samples;

        void fields(auto& archive) { archive(sampleRate, samples); }
    };

    explicit Sound(Data data) : m_data(std::move(data)) {}

    int sampleRate() const { return m_data.sampleRate; }
    const std::vector<int16_t>& samples() const { return m_data.samples; }

private:
    Data m_data;
};

} // namespace skerry
