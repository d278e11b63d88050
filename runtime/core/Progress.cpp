#include "runtime/core/Progress.h"

#include "runtime/core/Text.h"

namespace skerry {

namespace {

Error cancellation()
{
    return {Text::tr("Cancelled.")};
}

} // namespace

void Progress::begin(const QString& stage, int steps)
{
    const std::scoped_lock lock(m_mutex);
    m_state = {stage, 0, steps};
}

void Progress::advance()
{
    const std::scoped_lock lock(m_mutex);
    ++m_state.done;
}

Progress::State Progress::state() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

Status Progress::check() const
{
    return m_cancelled ? cancellation() : Status();
}

bool isCancellation(const Error& error)
{
    return error == cancellation();
}

} // namespace skerry
