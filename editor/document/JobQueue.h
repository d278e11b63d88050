#pragma once

#include "runtime/core/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>

namespace skerry {

/// Runs long work in the background, one job after another, and hands each result to the main thread.
class JobQueue : public QObject {
    Q_OBJECT

public:
    JobQueue();

    /// Cancels all jobs and waits for the one that is running. No result is handed over after this.
    ~JobQueue() override;

    /// `work` takes a Progress& and returns a Result; it must own what it reads. `done` takes that Result.
    template <typename Work, typename Done>
    std::shared_ptr<Progress> submit(Work work, Done done)
    {
        return enqueue([work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            return [done, result = work(progress)] { done(result); };
        });
    }

    bool isBusy() const { return !m_jobs.empty(); }
    Progress::State progress() const { return isBusy() ? m_jobs.front()->state() : Progress::State(); }
    void cancelAll();

Q_SIGNALS:
    void busyChanged(bool isBusy);

private:
    std::shared_ptr<Progress> enqueue(const std::function<std::function<void()>(Progress&)>& job);

    std::deque<std::shared_ptr<Progress>> m_jobs;
    QThreadPool m_thread; ///< Not the global pool, which Qt3D needs for every frame.
};

} // namespace skerry
