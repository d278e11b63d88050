#pragma once

#include "editor/document/Workbench.h"
#include "plugins/particles/editor/EffectCanvas.h"
#include "plugins/particles/runtime/EffectLook.h"
#include "plugins/particles/runtime/Emitter.h"

#include <QElapsedTimer>
#include <QTimer>

#include <future>

class QSlider;
class QToolButton;

namespace skerry {

/// Plays an effect or an emitter over and over while it is edited. It can be paused, scrubbed, and floated in a window
/// of its own, so that it stays in sight beside a long form.
class EffectPreview : public QWidget {
public:
    explicit EffectPreview(const Workbench& bench);

    void showEffect(const Effect& effect);
    void showEmitter(const Emitter& emitter);

private:
    void setFloating(bool isFloating);
    void rebuild();
    void advance();
    void loadPictures(const Effect& effect);

    const Workbench& m_bench;
    std::variant<Effect, Emitter> m_subject;
    int m_builtForAssets = -1;
    std::shared_ptr<const EffectLook> m_look;
    std::shared_ptr<const Scenery> m_emitting;
    Bounds m_extent;
    std::future<void> m_loading;

    QWidget* m_panel;
    EffectCanvas* m_canvas;
    QToolButton* m_pause;
    QSlider* m_time;
    QTimer m_timer;
    QElapsedTimer m_clock;
    float m_seconds = 0;
    bool m_isStale = true;
};

} // namespace skerry
