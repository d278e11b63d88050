#pragma once

#include "plugins/city/runtime/GridSurface.h"

#include <QThreadPool>

#include <future>

namespace skerry::city {

/// The surface of one version of a grid, meshed on a thread of its own. Nothing is meshed until some version has been
/// asked for, so a game with no display pays nothing. Any thread may use it.
class GridLook {
public:
    /// With `mayLag`, the first frame that asks may be given the version before instead of waiting for this one.
    GridLook(std::shared_ptr<const VoxelGrid> grid, SurfaceStyle style, const GridLook* previous, bool mayLag);

    ~GridLook();

    /// Waits for it.
    std::shared_ptr<const GridSurface> surface() const;

    std::shared_ptr<const GridSurface> surfaceForFrame() const;

private:
    using Future = std::shared_future<std::shared_ptr<const GridSurface>>;

    void start() const;
    void discard(Future& surface) const;

    std::shared_ptr<const VoxelGrid> m_grid;
    SurfaceStyle m_style;
    std::shared_ptr<QThreadPool> m_thread; ///< Shared by all versions, which it meshes in order.
    mutable std::mutex m_mutex;
    mutable Future m_before;
    mutable Future m_surface;
    mutable bool m_mayLag;
};

} // namespace skerry::city
