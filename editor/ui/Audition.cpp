#include "editor/ui/Audition.h"

#include "editor/ui/Theme.h"

#include <QPainter>
#include <QToolButton>

namespace skerry {

namespace {

constexpr int auditionHeight = 44;

std::vector<float> peaksOf(const Sound& sound)
{
    constexpr size_t count = 256;
    const std::vector<int16_t>& samples = sound.samples();
    // A long sound is skimmed.
    const size_t stride = 1 + samples.size() / 500000;
    std::vector<float> peaks(count);
    for (size_t index = 0; index < samples.size(); index += stride) {
        float& peak = peaks[index * count / samples.size()];
        peak = std::max(peak, std::abs(static_cast<float>(samples[index])) / 32768);
    }
    return peaks;
}

float lengthOf(const Sound& sound)
{
    return static_cast<float>(sound.samples().size()) / static_cast<float>(sound.sampleRate());
}

} // namespace

Audition::Audition(const Workbench& bench) : m_fetcher(bench, [this] { refresh(); }), m_play(new QToolButton(this))
{
    setFixedHeight(auditionHeight);
    m_play->setObjectName("audition");
    m_play->setGeometry(6, 6, auditionHeight - 12, auditionHeight - 12);
    m_play->setCheckable(true);
    m_play->setIcon(icon("play"));
    m_play->setToolTip(Text::tr("Listen"));
    connect(m_play, &QToolButton::toggled, this, [this](bool plays) {
        m_play->setIcon(icon(plays ? "stop" : "play"));
        if (!m_speakers)
            m_speakers.emplace();
        m_speakers->stopAll();
        m_playing.start();
        plays ? m_clock.start(33) : m_clock.stop();
        sound();
        update();
    });
    m_clock.callOnTimeout(this, [this] {
        if (!m_repeats && playedShare() >= 1)
            m_play->setChecked(false);
        update();
    });
}

void Audition::setSound(const AssetPath& path, const Playback& playback, bool repeats)
{
    m_path = path;
    m_playback = playback;
    m_playback.position.reset();
    m_repeats = repeats;
    refresh();
    if (repeats)
        sound();
}

void Audition::refresh()
{
    const auto fetched = m_fetcher.fetch<Sound>(m_path);
    if (fetched && fetched != m_sound)
        m_peaks = peaksOf(*fetched);
    if (!fetched || !m_sound || fetched->hash != m_sound->hash)
        m_play->setChecked(false);
    m_sound = fetched;
    m_play->setEnabled(bool(m_sound));
    update();
}

void Audition::sound()
{
    if (!m_play->isChecked() || !m_sound)
        return;
    if (m_repeats)
        m_speakers->sustain(std::array{Loop{"audition", m_sound, m_playback}});
    else
        m_speakers->play(*m_sound, m_playback);
}

float Audition::playedShare() const
{
    return m_play->isChecked() && m_sound
               ? static_cast<float>(m_playing.elapsed()) / 1000 * m_playback.pitch / lengthOf(*m_sound)
               : 0;
}

void Audition::hideEvent(QHideEvent* /*event*/)
{
    m_play->setChecked(false);
}

void Audition::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(QColor(0x8A92A3));
    const QRect wave = rect().adjusted(auditionHeight, 4, -6, -4);
    if (!m_sound) {
        painter.drawText(wave, Qt::AlignVCenter | Qt::TextWordWrap, m_fetcher.statusOf({Sound::kind, m_path}));
        return;
    }
    const QString length = Text::tr("%1 s").arg(lengthOf(*m_sound), 0, 'f', 1);
    painter.drawText(wave, Qt::AlignRight | Qt::AlignVCenter, length);
    const int span = wave.width() - fontMetrics().horizontalAdvance(length) - 6;
    const float played = glm::fract(playedShare()) * static_cast<float>(span);
    for (int x = 0; x < span; x += 3) {
        const int half = 1 + qRound(m_peaks[x * m_peaks.size() / span] * static_cast<float>(wave.height()) / 2);
        painter.fillRect(wave.left() + x, height() / 2 - half, 2, 2 * half,
                         QColor(static_cast<float>(x) < played ? 0xFFFFFF : 0xB98AE0));
    }
}

} // namespace skerry
