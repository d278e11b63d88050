#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace skerry {

/// A seeded stream (SplitMix64) that is a plain value, and the same with every standard library.
class Random {
public:
    Random() = default;
    explicit Random(uint64_t seed) : m_state(seed) {}

    uint64_t next()
    {
        uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31U);
    }

    /// In [0, count).
    int below(int count) { return static_cast<int>(next() % static_cast<uint64_t>(count)); }

    float between(float low, float high) { return low + (high - low) * static_cast<float>(next() >> 40U) * 0x1p-24F; }

    /// An even spread over a level disc.
    glm::vec3 inDisc(float radius)
    {
        while (true) {
            const glm::vec3 point{between(-1, 1), 0, between(-1, 1)};
            if (glm::dot(point, point) <= 1)
                return point * radius;
        }
    }

    /// An even spread through a ball.
    glm::vec3 inBall(float radius)
    {
        while (true) {
            const glm::vec3 point{between(-1, 1), between(-1, 1), between(-1, 1)};
            if (glm::dot(point, point) <= 1)
                return point * radius;
        }
    }

    /// One of some entries that have a `weight`; null if none has any.
    template <typename Entries>
    const typename Entries::value_type* byWeight(const Entries& entries)
    {
        const typename Entries::value_type* chosen = nullptr;
        float sum = 0;
        for (const auto& entry : entries) {
            sum += entry.weight;
            if (between(0, sum) < entry.weight)
                chosen = &entry;
        }
        return chosen;
    }

    void fields(auto& archive) { archive(m_state); }

private:
    uint64_t m_state = 0;
};

} // namespace skerry
