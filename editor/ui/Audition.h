#pragma once

#include "editor/ui/AssetFetcher.h"
#include "runtime/audio/Speakers.h"

#include <QElapsedTimer>
#include <QWidget>

class QToolButton;

namespace skerry {

/// A sound's waveform and length, with a button to hear it.
class Audition : public QWidget {
public:
    explicit Audition(const Workbench& bench);

    /// Another sound stops the one that plays; other settings change it as it goes. Its position is ignored.
    void setSound(const AssetPath& path, const Playback& playback = {}, bool repeats = false);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void sound();
    float playedShare() const;

    AssetPath m_path;
    Playback m_playback;
    bool m_repeats = false;
    AssetFetcher m_fetcher;
    std::shared_ptr<const Sound> m_sound;
    std::vector<float> m_peaks;

    QToolButton* m_play;
    std::optional<Speakers> m_speakers; ///< Opened on the first press.
    QElapsedTimer m_playing;
    QTimer m_clock;
};

} // namespace skerry
