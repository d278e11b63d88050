#pragma once

#include <glm/glm.hpp>

#include <optional>
#include <span>
#include <vector>

namespace skerry::light {

struct Packing {
    glm::ivec2 size{1};
    std::vector<glm::ivec2> corners;
};

/// Lays rectangles into about a square, with a texel between them. Nothing if that would be wider than `widest`.
std::optional<Packing> pack(std::span<const glm::ivec2> sizes, int widest);

} // namespace skerry::light
