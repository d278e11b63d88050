#pragma once

#include "plugins/puzzle/editor/Analysis.h"

#include <QThreadPool>

namespace skerry::puzzle {

/// Analyses the latest pattern that it was given, in the background.
class Analyst : public QObject {
public:
    /// `changed` is called on the main thread whenever there is news.
    explicit Analyst(std::function<void()> changed);
    ~Analyst() override;

    void start(const Pattern& pattern);

    /// What it has found so far stays.
    void stop() { m_progress->cancel(); }

    const Analysis& analysis() const { return m_analysis; }
    bool isRunning() const { return m_isRunning; }

private:
    std::function<void()> m_changed;
    Analysis m_analysis;
    bool m_isRunning = false;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QThreadPool m_thread; ///< Apart from the workbench's jobs, so that Play never waits for a count.
};

} // namespace skerry::puzzle
