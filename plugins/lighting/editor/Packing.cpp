#include "plugins/lighting/editor/Packing.h"

#include <stb_rect_pack.h>

#include <algorithm>
#include <cmath>

namespace skerry::light {

std::optional<Packing> pack(std::span<const glm::ivec2> sizes, int widest)
{
    std::vector<stbrp_rect> rectangles;
    double area = 0;
    int width = 1;
    for (const glm::ivec2 size : sizes) {
        rectangles.push_back({0, size.x + 1, size.y + 1, 0, 0, 0});
        area += static_cast<double>(size.x + 1) * (size.y + 1);
        width = std::max(width, size.x + 1);
    }
    if (width > widest || std::sqrt(area) > widest)
        return std::nullopt;
    width = std::clamp(static_cast<int>(std::sqrt(area * 1.1)), width, widest);

    std::vector<stbrp_node> nodes(width);
    stbrp_context context;
    stbrp_init_target(&context, width, widest, nodes.data(), width);
    if (stbrp_pack_rects(&context, rectangles.data(), static_cast<int>(rectangles.size())) == 0)
        return std::nullopt;
    Packing packing;
    for (const stbrp_rect& placed : rectangles) {
        packing.corners.emplace_back(placed.x, placed.y);
        packing.size = glm::max(packing.size, {placed.x + placed.w - 1, placed.y + placed.h - 1});
    }
    return packing;
}

} // namespace skerry::light
