#include "plugins/city/runtime/GridLook.h"

namespace skerry::city {

GridLook::GridLook(std::shared_ptr<const VoxelGrid> grid, SurfaceStyle style, const GridLook* previous, bool mayLag)
    : m_grid(std::move(grid)), m_style(std::move(style)), m_mayLag(mayLag)
{
    if (!previous) {
        m_thread = std::make_shared<QThreadPool>();
        m_thread->setMaxThreadCount(1);
        return;
    }
    m_thread = previous->m_thread;
    const std::scoped_lock lock(previous->m_mutex);
    if (previous->m_grid == m_grid && previous->m_style == m_style) {
        m_surface = previous->m_surface;
        return;
    }
    m_before = previous->m_surface;
    if (m_before.valid())
        start();
}

GridLook::~GridLook()
{
    discard(m_before);
    discard(m_surface);
}

/// Freeing the surface of a large city takes as long as a blast does, so that is left to the thread too.
void GridLook::discard(Future& surface) const
{
    if (surface.valid())
        m_thread->start([last = std::make_shared<Future>(std::exchange(surface, {}))] { *last = {}; });
}

void GridLook::start() const
{
    const auto promise = std::make_shared<std::promise<std::shared_ptr<const GridSurface>>>();
    m_surface = promise->get_future();
    m_thread->start([promise, grid = m_grid, style = m_style, before = m_before] {
        promise->set_value(
            std::make_shared<const GridSurface>(grid, style, before.valid() ? before.get().get() : nullptr));
    });
}

std::shared_ptr<const GridSurface> GridLook::surface() const
{
    std::unique_lock lock(m_mutex);
    if (!m_surface.valid())
        start();
    discard(m_before);
    const Future surface = m_surface;
    lock.unlock();
    return surface.get();
}

std::shared_ptr<const GridSurface> GridLook::surfaceForFrame() const
{
    std::unique_lock lock(m_mutex);
    const Future before = m_before;
    const bool lags = std::exchange(m_mayLag, false) && before.valid() &&
                      m_surface.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    lock.unlock();
    return lags ? before.get() : surface();
}

} // namespace skerry::city
