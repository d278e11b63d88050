#pragma once

#include "plugins/puzzle/runtime/Effort.h"
#include "plugins/puzzle/runtime/Tetromino.h"

#include <span>

namespace skerry::puzzle {

/// Every tiling of one region, as the paths from the first node to the last. The region is swept along its longer
/// side; a node is a front between covered and free cells, and an edge lays a piece on the first free cell.
class TilingGraph {
public:
    struct Edge {
        uint32_t target : 27; ///< Always a later node.
        uint32_t orientation : 5;

        Shape shape() const { return orientations()[orientation].shape; }
    };

    /// Nothing if it takes more than the effort, or too much memory. The supply only rules out shapes that it lacks.
    static std::optional<TilingGraph> build(const CellSet& region, PieceCounts supply, Effort& effort);

    int nodeCount() const { return static_cast<int>(m_firstEdges.size()) - 1; }
    std::span<const Edge> edgesOf(int node) const
    {
        return {m_edges.data() + m_firstEdges[node], m_edges.data() + m_firstEdges[node + 1]};
    }

    /// The pieces that a path from the first node lays.
    Pieces piecesOf(std::span<const Edge> path, int layer) const;

private:
    class Builder;

    CellSet m_swept; ///< The region, turned so that the sweep runs down it.
    bool m_isTransposed = false;
    std::vector<uint32_t> m_firstEdges;
    std::vector<Edge> m_edges;
};

} // namespace skerry::puzzle
