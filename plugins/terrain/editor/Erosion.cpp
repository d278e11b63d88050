#include "plugins/terrain/editor/Erosion.h"

namespace skerry {

namespace {

class Raindrop {
public:
    Raindrop(Excerpt<float>& heights, glm::vec2 position) : m_heights(heights), m_position(position) {}

    void run(float cell)
    {
        constexpr int longestRun = 32;
        constexpr float inertia = 0.3F;
        glm::vec2 heading{};
        float water = 1;
        for (int step = 0; step < longestRun; ++step) {
            const glm::vec3 here = slopeAndHeightAt(m_position);
            heading = heading * inertia - glm::vec2(here) / cell * (1 - inertia);
            const float speed = glm::length(heading);
            const glm::vec2 next = m_position + heading / std::max(speed, 1e-9F);
            if (speed < 1e-4F || !isInside(next))
                break;
            const float fall = here.z - slopeAndHeightAt(next).z;
            const float capacity = std::max(fall, 0.0F) * water * 2;
            if (fall < 0)
                drop(std::min(m_load, -fall));
            else
                drop(m_load > capacity ? (m_load - capacity) * 0.25F
                                       : -std::min((capacity - m_load) * 0.25F, fall * 0.5F));
            m_position = next;
            water *= 0.95F;
        }
        drop(m_load);
    }

private:
    bool isInside(glm::vec2 point) const
    {
        return glm::all(glm::greaterThanEqual(point, glm::vec2(m_heights.area.first))) &&
               glm::all(glm::lessThan(point, glm::vec2(m_heights.area.last)));
    }

    glm::vec3 slopeAndHeightAt(glm::vec2 point) const
    {
        const glm::ivec2 corner(point);
        const glm::vec2 inside = point - glm::vec2(corner);
        const glm::vec2 near(m_heights[corner], m_heights[corner + glm::ivec2(1, 0)]);
        const glm::vec2 far(m_heights[corner + glm::ivec2(0, 1)], m_heights[corner + 1]);
        const glm::vec2 across = glm::mix(near, far, inside.y);
        return {across.y - across.x, glm::mix(far.x - near.x, far.y - near.y, inside.x),
                glm::mix(across.x, across.y, inside.x)};
    }

    /// A negative amount is picked up.
    void drop(float soil)
    {
        const glm::ivec2 corner(m_position);
        Area{corner, corner + 1}.forEach([&](glm::ivec2 sample) {
            const glm::vec2 share = 1.0F - glm::abs(m_position - glm::vec2(sample));
            m_heights[sample] += soil * share.x * share.y;
        });
        m_load -= soil;
    }

    Excerpt<float>& m_heights;
    glm::vec2 m_position;
    float m_load = 0;
};

} // namespace

void erodeThermally(Excerpt<float>& heights, glm::vec2 cell, float restingSlope)
{
    const Excerpt<float> before = heights;
    for (const glm::ivec2 step : {glm::ivec2(1, 0), {0, 1}, {1, 1}, {-1, 1}}) {
        const float stable = glm::length(glm::vec2(step) * cell) * std::tan(glm::radians(restingSlope));
        heights.area.within({heights.area.first - step, heights.area.last - step}).forEach([&](glm::ivec2 sample) {
            const float rise = before[sample + step] - before[sample];
            const float slid = (rise - std::clamp(rise, -stable, stable)) / 8;
            heights[sample] += slid;
            heights[sample + step] -= slid;
        });
    }
}

void erodeByRain(Excerpt<float>& heights, glm::vec2 cell, int drops, Random random)
{
    if (glm::any(glm::lessThan(heights.area.size(), glm::ivec2(2))))
        return;
    for (int drop = 0; drop < drops; ++drop) {
        const glm::vec2 share{random.between(0, 0.999F), random.between(0, 0.999F)};
        const glm::vec2 start = glm::mix(glm::vec2(heights.area.first), glm::vec2(heights.area.last) - 0.01F, share);
        Raindrop(heights, start).run((cell.x + cell.y) / 2);
    }
}

} // namespace skerry
