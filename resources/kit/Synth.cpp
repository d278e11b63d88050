#include "resources/kit/Synth.h"

#include <algorithm>
#include <array>

namespace skerry::kit {
namespace {

constexpr int blockSize = 32;
using Block = std::array<float, blockSize>;

// wave() to within a thousandth for positive turns, in a form that the compiler can vectorise.
float quickWave(float turns)
{
    const float x = 1 - 2 * (turns - static_cast<float>(static_cast<int>(turns)));
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

int sampleCount(float seconds)
{
    return static_cast<int>(seconds * sampleRate);
}

} // namespace

float notePitch(int midiNote)
{
    return 440 * std::exp2(ratio(midiNote - 69, 12));
}

// Pitch and loudness are worked out once a block. `source` fills the block, given the pitch in cycles a sample and the
// progress in 0..1.
template <typename Source>
void Synth::play(const Voice& voice, Source source)
{
    const int first = sampleCount(voice.start);
    const int count = sampleCount(voice.length);
    m_samples.resize(std::max<std::size_t>(m_samples.size(), first + count + blockSize));
    const float glide = voice.endPitch > 0 ? std::log(voice.endPitch / voice.pitch) : 0;
    float level = 0;
    for (int index = 0; index < count; index += blockSize) {
        const float time = ratio(index + blockSize, sampleRate);
        const float progress = ratio(index + blockSize, count);
        const float pitch = voice.pitch * std::exp(glide * progress) * (1 + voice.vibrato * quickWave(5.5F * time));
        const float nextLevel = voice.gain * glm::smoothstep(0.0F, voice.attack, time) *
                                std::exp(-voice.decay * progress) * glm::smoothstep(0.0F, 0.25F, 1 - progress) *
                                (1 + voice.growl * quickWave(29 * time));
        Block block{};
        source(block, pitch / sampleRate, progress);
        for (int sample = 0; sample < blockSize; ++sample)
            m_samples[first + index + sample] += block[sample] * glm::mix(level, nextLevel, ratio(sample, blockSize));
        level = nextLevel;
    }
}

void Synth::tone(const Voice& voice, const Timbre& timbre)
{
    std::vector<float> phases(timbre.size());
    play(voice, [&](Block& block, float step, float progress) {
        for (std::size_t index = 0; index < timbre.size(); ++index) {
            const Partial& partial = timbre[index];
            const float gain = partial.gain * std::exp(-partial.decay * progress);
            const float phase = phases[index];
            const float stride = step * partial.multiple;
            for (int sample = 0; sample < blockSize; ++sample)
                block[sample] += gain * quickWave(phase + stride * static_cast<float>(sample));
            phases[index] = glm::fract(phase + stride * blockSize);
        }
    });
}

void Synth::hiss(const Voice& voice, float resonance)
{
    // A state-variable filter, stable up to about 5 kHz, and a low-pass that takes the harshness off its skirt.
    float low = 0;
    float band = 0;
    float soft = 0;
    play(voice, [&](Block& block, float step, float) {
        const float tuning = 2 * std::sin(pi * step);
        const float gain = 1 / std::sqrt(tuning * resonance); // equally loud at any pitch and width
        for (float& sample : block) {
            low += tuning * band;
            band += tuning * (m_random.between(-1, 1) - low - band / resonance);
            soft += std::min(2 * tuning, 1.0F) * (band - soft);
            sample = soft * gain;
        }
    });
}

void Synth::overdrive(float drive)
{
    for (float& sample : m_samples)
        sample = std::tanh(drive * sample);
}

void Synth::loop(float seconds)
{
    const std::size_t length = sampleCount(seconds);
    for (std::size_t index = length; index < m_samples.size(); ++index)
        m_samples[index % length] += m_samples[index];
    m_samples.resize(length);
    m_isLoop = true;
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
        if (!m_isLoop)
            samples[index] = (samples[index] - offset) * fade;
        peak = std::max(peak, std::abs(samples[index]));
    }
    for (float& sample : samples)
        sample *= std::pow(10.0F, -3.0F / 20) / peak;
    return samples;
}

} // namespace skerry::kit
