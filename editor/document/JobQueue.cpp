#include "editor/document/JobQueue.h"

namespace skerry {

JobQueue::JobQueue()
{
    m_thread.setMaxThreadCount(1);
}

JobQueue::~JobQueue()
{
    cancelAll();
    m_thread.waitForDone();
}

void JobQueue::cancelAll()
{
    for (const auto& job : m_jobs)
        job->cancel();
}

std::shared_ptr<Progress> JobQueue::enqueue(const std::function<std::function<void()>(Progress&)>& job)
{
    auto progress = m_jobs.emplace_back(std::make_shared<Progress>());
    m_thread.start([this, job, progress] {
        const auto finish = [this, handOver = job(*progress)] {
            m_jobs.pop_front();
            if (m_jobs.empty())
                Q_EMIT busyChanged(false);
            handOver();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    if (m_jobs.size() == 1)
        Q_EMIT busyChanged(true);
    return progress;
}

} // namespace skerry
