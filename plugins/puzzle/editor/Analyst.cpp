#include "plugins/puzzle/editor/Analyst.h"

namespace skerry::puzzle {

Analyst::Analyst(std::function<void()> changed) : m_changed(std::move(changed))
{
    m_thread.setMaxThreadCount(1);
}

Analyst::~Analyst()
{
    stop();
    m_thread.waitForDone();
}

void Analyst::start(const Pattern& pattern)
{
    stop();
    m_progress = std::make_shared<Progress>();
    m_analysis = {};
    m_isRunning = true;
    m_thread.start([this, pattern, progress = m_progress] {
        const auto report = [&](const Analysis& analysis, bool isRunning) {
            QMetaObject::invokeMethod(this, [this, progress, analysis, isRunning] {
                if (progress != m_progress)
                    return;
                m_analysis = analysis;
                m_isRunning = isRunning;
                m_changed();
            });
        };
        Effort effort(30'000 * Effort::millisecond, progress.get());
        report(analyse(pattern, Counting::Yes, effort, [&](const Analysis& sofar) { report(sofar, true); }), false);
    });
    m_changed();
}

} // namespace skerry::puzzle
