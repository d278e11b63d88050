#include "editor/pipeline/SoundImporter.h"

#include "runtime/scene/Sound.h"

#include <sndfile.hh>

#include <numeric>

namespace skerry {

namespace {

constexpr int longestSoundSeconds = 600;

int16_t quantised(float sample)
{
    return static_cast<int16_t>(std::clamp(sample, -1.0F, 1.0F) * 32767);
}

Result<ImportedAsset> importSound(const ImportRequest& request)
{
    const auto input = inputOf(request.path);
    SndfileHandle file(QFile::encodeName(request.path).constData());
    if (file.error() || file.frames() <= 0)
        return Error{Text::tr("This is not a whole WAV, OGG or FLAC file."), request.path};
    if (file.frames() > sf_count_t{longestSoundSeconds} * file.samplerate())
        return Error{Text::tr("A sound can last %1 s at most.").arg(longestSoundSeconds), request.path};

    Sound::Data sound{file.samplerate(), {}};
    const int channels = file.channels();
    constexpr int framesPerBlock = 4096;
    std::vector<float> block(framesPerBlock * channels);
    while (const sf_count_t frames = file.readf(block.data(), framesPerBlock)) {
        for (auto frame = block.begin(); frame < block.begin() + frames * channels; frame += channels) {
            const float mono = std::accumulate(frame, frame + channels, 0.0F) / static_cast<float>(channels);
            sound.samples.push_back(quantised(mono));
            if (channels == 2)
                sound.sides.push_back(quantised(*frame - mono));
        }
    }
    return ImportedAsset{{input}, toBytes(sound), {}};
}

QJsonObject describeSound(const ImportedAsset& imported)
{
    const auto sound = fromBytes<Sound::Data>(imported.data).value();
    return {{"seconds", static_cast<double>(sound.samples.size()) / sound.sampleRate}};
}

} // namespace

Importer soundImporter()
{
    return {Text::tr("Sounds"), {"wav", "ogg", "flac"}, importSound, describeSound};
}

} // namespace skerry
