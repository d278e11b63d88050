#include "resources/kit/Synth.h"

#include <algorithm>

namespace skerry::kit {
namespace {

int sampleCount(float seconds)
{
    return static_cast<int>(seconds * sampleRate);
}

} // namespace

float notePitch(int midiNote)
{
    return 440 * std::exp2(ratio(midiNote - 69, 12));
}

// `source` is given the pitch in cycles a sample and the progress in 0..1.
template <typename Source>
void Synth::play(const Voice& voice, Source source)
{
    const int first = sampleCount(voice.start);
    const int count = sampleCount(voice.length);
    m_samples.resize(std::max<std::size_t>(m_samples.size(), first + count));
    const float glide = voice.endPitch > 0 ? std::log(voice.endPitch / voice.pitch) : 0;
    for (int index = 0; index < count; ++index) {
        const float time = ratio(index, sampleRate);
        const float progress = ratio(index, count);
        const float pitch = voice.pitch * std::exp(glide * progress) * (1 + voice.vibrato * wave(5.5F * time));
        const float envelope = glm::smoothstep(0.0F, voice.attack, time) * std::exp(-voice.decay * progress) *
                               glm::smoothstep(0.0F, 0.25F, 1 - progress);
        const float flutter = 1 + voice.growl * wave(29 * time);
        m_samples[first + index] += voice.gain * envelope * flutter * source(pitch / sampleRate, progress);
    }
}

void Synth::tone(const Voice& voice, const Timbre& timbre)
{
    std::vector<float> phases(timbre.size());
    play(voice, [&](float step, float progress) {
        float sum = 0;
        for (std::size_t index = 0; index < timbre.size(); ++index) {
            const Partial& partial = timbre[index];
            phases[index] = glm::fract(phases[index] + step * partial.multiple);
            sum += partial.gain * std::exp(-partial.decay * progress) * wave(phases[index]);
        }
        return sum;
    });
}

void Synth::hiss(const Voice& voice, float resonance)
{
    // A state-variable filter, stable up to about 5 kHz, and a low-pass that takes the harshness off its skirt.
    float low = 0;
    float band = 0;
    float soft = 0;
    play(voice, [&](float step, float) {
        const float tuning = 2 * std::sin(pi * step);
        low += tuning * band;
        band += tuning * (m_random.between(-1, 1) - low - band / resonance);
        soft += std::min(2 * tuning, 1.0F) * (band - soft);
        return soft / std::sqrt(tuning * resonance); // equally loud at any pitch and width
    });
}

void Synth::reverberate(float wet)
{
    constexpr float tail = 0.6;
    m_samples.resize(m_samples.size() + sampleCount(tail));
    const Samples dry = m_samples;
    // Prime delays, so that the echoes do not pile up into a pitch.
    for (const int delay : {1427, 1789, 2207, 2663, 3121}) {
        const float feedback = std::pow(0.003F, ratio(delay, sampleCount(tail)));
        Samples line(delay);
        float damped = 0;
        for (std::size_t index = 0; index < dry.size(); ++index) {
            float& slot = line[index % line.size()];
            damped += 0.5F * (slot - damped);
            slot = dry[index] + feedback * damped;
            m_samples[index] += wet * damped / 3;
        }
    }
}

Samples Synth::finish() const
{
    Samples samples = m_samples;
    const int count = static_cast<int>(samples.size());
    float offset = 0;
    float peak = 1e-6;
    for (int index = 0; index < count; ++index) {
        offset += 0.004F * (samples[index] - offset);
        const float fade = glm::smoothstep(0.0F, 0.02F, ratio(count - 1 - index, sampleRate));
        samples[index] = (samples[index] - offset) * fade;
        peak = std::max(peak, std::abs(samples[index]));
    }
    for (float& sample : samples)
        sample *= std::pow(10.0F, -3.0F / 20) / peak;
    return samples;
}

} // namespace skerry::kit
