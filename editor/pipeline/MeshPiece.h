#pragma once

#include "runtime/draw/Mesh.h"

#include <span>

namespace skerry {

/// Triangles of a mesh that hang together. Low-poly models are heaps of such pieces, many of them thin, and a
/// simplifier that is given the whole heap lets roofs and leaves vanish at what it takes for a small error.
class MeshPiece {
public:
    using Indices = std::vector<uint32_t>;

    /// The mesh must outlive its pieces.
    static std::vector<MeshPiece> piecesOf(const Mesh& mesh);

    /// Into the mesh's vertices.
    const Indices& whole() const { return m_whole; }
    const Indices& indices() const { return m_indices; }

    /// Drops triangles until it is off by about `error`, or all of them if the piece is no larger than that.
    void coarsen(float error, bool keepsSeams);

private:
    explicit MeshPiece(const Mesh& mesh) : m_mesh(&mesh) {}

    float areaOf(const Indices& indices) const;

    const Mesh* m_mesh;
    Indices m_whole;
    Indices m_indices;
    float m_wholeArea = 0;
};

} // namespace skerry
