#include "plugins/terrain/editor/StrokePacer.h"

namespace skerry {

std::vector<StrokePacer::Touch> StrokePacer::advance(float seconds)
{
    if (m_way.size() == 1)
        m_way.push_back(m_way.front());
    std::vector<Touch> dabs;
    const double secondsEach = seconds / static_cast<double>(m_way.size() - 1);
    for (size_t i = 1; i < m_way.size(); ++i) {
        const Touch& from = m_way[i - 1];
        const Touch& to = m_way[i];
        const double due = glm::length(flattened(to.point - from.point)) / m_spacing + secondsEach * dabsPerSecond;
        // The slack keeps rounding from deciding whether a dab at the very end is made.
        while (m_untilNext <= due + 1e-3) {
            const auto share = static_cast<float>(due > 0 ? m_untilNext / due : 0);
            dabs.push_back({glm::mix(from.point, to.point, share), glm::mix(from.pressure, to.pressure, share)});
            m_untilNext += 1;
        }
        m_untilNext -= due;
    }
    m_way = {m_way.back()};
    return dabs;
}

} // namespace skerry
