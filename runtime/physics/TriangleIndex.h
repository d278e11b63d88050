#pragma once

#include "runtime/core/Geometry.h"

#include <memory>
#include <vector>

namespace skerry {

/// Finds the triangles of one mesh by region. Built once for a model and shared by all its copies.
class TriangleIndex {
public:
    explicit TriangleIndex(std::vector<Triangle> triangles);
    ~TriangleIndex();

    void collect(const Bounds& region, std::vector<Triangle>& triangles) const;

    /// The number of the first triangle on the way from one point to another.
    std::optional<int> firstBetween(glm::vec3 from, glm::vec3 to) const;

private:
    struct Tree;
    std::unique_ptr<const Tree> m_tree;
};

} // namespace skerry
