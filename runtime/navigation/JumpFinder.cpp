#include "runtime/navigation/JumpFinder.h"

#include "runtime/physics/CharacterBody.h"

namespace skerry {

namespace {

constexpr float linkSpacing = 3;
constexpr float flightStepSeconds = 0.04F;

/// Indices into the shares of the jumper's jump and speed; no jump is a drop.
struct Effort {
    std::optional<size_t> jump;
    size_t speed = 0;
};

// The easiest first, so that a link is open to as many characters as can be.
constexpr Effort dropping{std::nullopt, 0};
constexpr std::array<Effort, 4> acrossGaps{{{0, 0}, {0, 1}, {1, 1}, {1, 2}}};
constexpr std::array<Effort, 3> overObstacles{{{0, 0}, {1, 0}, {1, 1}}};

class JumpFinder {
public:
    JumpFinder(const NavPlan& plan, const AgentCells& agent, const Floors& floors, Surroundings& surroundings)
        : m_plan(plan), m_grid(plan.settings), m_agent(agent), m_floors(floors), m_surroundings(surroundings),
          m_bodyRadius(0.7F * m_grid.cellSize * static_cast<float>(agent.radius))
    {}

    std::vector<TileLink> takeLinks() { return std::move(m_links); }

    void tryFrom(glm::vec3 rim, glm::vec3 outward)
    {
        m_start = rim - outward * (m_grid.cellSize / 2);
        m_direction = outward;
        int floor = gapAt(m_start, levelOf(m_start.y) + m_agent.climb).floor;
        if (std::abs(floor - levelOf(m_start.y)) > m_agent.climb)
            return;
        m_start.y = heightOf(floor);

        for (int step = 1; step <= m_agent.radius + 2; ++step) {
            const float distance = m_grid.cellSize * static_cast<float>(step);
            const Gap gap = gapAt(along(distance), floor + m_agent.climb);
            if (gap.ceiling < floor + m_agent.height) {
                if (heightOf(gap.ceilingTop) - m_start.y <= m_plan.jumper.jumpHeight)
                    tryObstacle();
                return;
            }
            if (gap.floor < floor - m_agent.climb) {
                tryLedge(distance - m_grid.cellSize);
                return;
            }
            floor = gap.floor;
        }
    }

private:
    static int levelOf(float height) { return static_cast<int>(std::floor(height / NavGrid::cellHeight + 0.1F)); }
    static float heightOf(int level) { return static_cast<float>(level) * NavGrid::cellHeight; }

    glm::vec3 along(float distance) const { return m_start + m_direction * distance; }
    glm::ivec2 cellOf(glm::vec3 point) const { return glm::floor(glm::vec2(point.x, point.z) / m_grid.cellSize); }
    Gap gapAt(glm::vec3 point, int y) { return m_surroundings.gapAt(cellOf(point), y); }

    void tryObstacle()
    {
        for (const Effort& effort : overObstacles) {
            const auto leap = fly(effort, 0);
            if (leap && glm::distance(leap->from, leap->to) > 2 * m_bodyRadius) {
                keep(*leap, effort);
                return;
            }
        }
    }

    void tryLedge(float edge)
    {
        const auto drop = fly(dropping, edge + m_bodyRadius + m_grid.cellSize);
        if (drop)
            keep(*drop, dropping);
        // A jump must land above what a drop reaches, or it is only a longer way down.
        const float lowestUse = drop ? drop->to.y + heightOf(m_agent.climb + 1) : m_start.y - m_plan.settings.maxDrop;
        for (const Effort& effort : acrossGaps) {
            if (const auto leap = fly(effort, edge, lowestUse)) {
                keep(*leap, effort);
                return;
            }
        }
    }

    bool fitsAt(float distance, int y)
    {
        const glm::vec3 shoulder = glm::vec3(m_direction.z, 0, -m_direction.x) * m_bodyRadius;
        return std::ranges::all_of(std::array{0.0F, 1.0F, -1.0F}, [&](float side) {
            const int feet = side == 0 ? y : y + m_agent.climb;
            return gapAt(along(distance) + shoulder * side, feet).ceiling >= y + m_agent.height;
        });
    }

    std::optional<Leap> fly(const Effort& effort, float runUp, float lowestUse = -1e9F)
    {
        const float jump = effort.jump ? m_plan.jumper.jumpHeight * navFlags::jumpShares[*effort.jump] : 0;
        const float speed = m_plan.jumper.speed * navFlags::speedShares[effort.speed];
        if ((effort.jump && jump <= 0) || speed <= 0 || !fitsAt(runUp, levelOf(m_start.y) + m_agent.climb / 2))
            return std::nullopt;
        const float lowest = std::max(lowestUse, m_start.y - m_plan.settings.maxDrop - 0.01F);
        // No step is longer than a cell, so that none passes through a thin wall.
        const float seconds = std::min(flightStepSeconds, m_grid.cellSize / speed);
        float distance = runUp;
        float rising = std::sqrt(2 * gravity * jump);
        for (float y = m_start.y; y >= lowest && distance < m_plan.jumpReach; rising -= gravity * seconds) {
            const float next = y + (rising - gravity * seconds / 2) * seconds;
            const int level = levelOf(std::max(y, next));
            // On the way up a character slides along what is in front of it.
            if (fitsAt(distance + speed * seconds, level))
                distance += speed * seconds;
            else if (rising <= 0 || !fitsAt(distance, level))
                return std::nullopt;
            const int floor = gapAt(along(distance), level).floor;
            if (next < y && next <= heightOf(floor))
                return heightOf(floor) < lowest ? std::nullopt : land(runUp, distance, floor, m_start.y + jump);
            y = next;
        }
        return std::nullopt;
    }

    /// Walks on from where the feet came down, until there is room for the navmesh.
    std::optional<Leap> land(float runUp, float distance, int floor, float top)
    {
        for (int step = 0; step <= m_agent.radius + 1; ++step) {
            const float runOut = m_grid.cellSize * static_cast<float>(step);
            glm::vec3 end = along(distance + runOut);
            if (!standsAt(cellOf(end), floor))
                return std::nullopt;
            end.y = heightOf(gapAt(end, floor + m_agent.climb).floor);
            if (hasRoomAt(cellOf(end), floor))
                return Leap{m_start, end, std::max(0.0F, top - std::max(m_start.y, end.y)), runUp, runOut};
        }
        return std::nullopt;
    }

    bool standsAt(glm::ivec2 cell, int floor)
    {
        const Gap gap = m_surroundings.gapAt(cell, floor + m_agent.climb);
        return gap.canBeStoodIn && gap.floor >= floor - m_agent.climb && gap.ceiling >= gap.floor + m_agent.height;
    }

    bool isInTile(glm::ivec2 cell) const
    {
        const glm::ivec2 first = m_floors.firstCell + m_floors.border;
        return glm::clamp(cell, first, first + m_grid.cellsPerTile - 1) == cell;
    }

    bool hasRoomAt(glm::ivec2 cell, int floor)
    {
        if (isInTile(cell))
            return m_floors.pieceAt(cell, floor, m_agent.climb) != 0;
        constexpr std::array<glm::ivec2, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        return std::ranges::all_of(sides,
                                   [&](glm::ivec2 side) { return standsAt(cell + side * m_agent.radius, floor); });
    }

    uint16_t pieceAt(glm::vec3 point) const
    {
        return isInTile(cellOf(point)) ? m_floors.pieceAt(cellOf(point), levelOf(point.y), m_agent.climb) : 0;
    }

    void keep(const Leap& leap, const Effort& effort)
    {
        const bool staysOnItsFloor = std::abs(leap.to.y - leap.from.y) <= heightOf(2 * m_agent.climb) &&
                                     pieceAt(leap.from) != 0 && pieceAt(leap.from) == pieceAt(leap.to);
        const auto isAlike = [&](const TileLink& other) {
            const auto isNear = [](glm::vec3 one, glm::vec3 another) {
                return std::abs(one.y - another.y) < 0.5F && glm::distance(one, another) < linkSpacing * 0.75F;
            };
            return isNear(other.leap.from, leap.from) && isNear(other.leap.to, leap.to) &&
                   pieceAt(other.leap.from) == pieceAt(leap.from) && pieceAt(other.leap.to) == pieceAt(leap.to);
        };
        if (staysOnItsFloor || std::ranges::any_of(m_links, isAlike))
            return;
        const unsigned needs =
            navFlags::needsSpeed(effort.speed) | (effort.jump ? navFlags::needsJump(*effort.jump) : 0U);
        m_links.push_back({leap, static_cast<uint16_t>(navFlags::link | needs)});
    }

    const NavPlan& m_plan;
    NavGrid m_grid;
    AgentCells m_agent;
    const Floors& m_floors;
    Surroundings& m_surroundings;
    float m_bodyRadius;
    glm::vec3 m_start{};
    glm::vec3 m_direction{};
    std::vector<TileLink> m_links;
};

} // namespace

std::vector<TileLink> findJumps(const NavPlan& plan, const AgentCells& agent, const Floors& floors,
                                std::span<const NavRim> rims, Surroundings& surroundings)
{
    JumpFinder finder(plan, agent, floors, surroundings);
    for (const NavRim& rim : rims) {
        const float length = glm::length(flattened(rim.to - rim.from));
        const int samples = length < 0.45F ? 0 : static_cast<int>(std::ceil(length / linkSpacing));
        for (int i = 0; i < samples; ++i)
            finder.tryFrom(glm::mix(rim.from, rim.to, (static_cast<float>(i) + 0.5F) / static_cast<float>(samples)),
                           rim.outward);
    }
    return finder.takeLinks();
}

} // namespace skerry
