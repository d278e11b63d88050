#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <initializer_list>
#include <iterator>

namespace skerry {

template <typename T>
struct CurveKey {
    float time;
    T value;
};

/// Eases through two or more keys, and holds still outside them.
template <typename T = float>
T curveAt(float time, std::initializer_list<CurveKey<T>> keys)
{
    auto next = std::next(keys.begin());
    while (std::next(next) != keys.end() && next->time < time)
        ++next;
    const CurveKey<T>& from = *std::prev(next);
    const float amount = next->time > from.time ? glm::smoothstep(from.time, next->time, time) : 1;
    return from.value * (1 - amount) + next->value * amount;
}

/// Closes about two thirds of the gap in every `seconds`, at any frame rate.
template <typename T>
void approach(T& value, const T& goal, float seconds, float elapsed)
{
    const float left = std::exp(-elapsed / seconds);
    value = goal * (1 - left) + value * left;
}

} // namespace skerry
