#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace skerry {

/// Numbers that are joined into sets. A set goes by its lowest number.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    /// A new number, in a set of its own.
    uint32_t add() { return m_parents.emplace_back(static_cast<uint32_t>(m_parents.size())); }

    uint32_t setOf(uint32_t member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(uint32_t one, uint32_t other)
    {
        one = setOf(one);
        other = setOf(other);
        m_parents[std::max(one, other)] = std::min(one, other);
    }

private:
    std::vector<uint32_t> m_parents;
};

} // namespace skerry
