#include "plugins/particles/editor/EffectPreview.h"

#include "editor/pipeline/AssetLoading.h"
#include "editor/ui/PropertyForm.h"
#include "plugins/particles/editor/EffectPictures.h"
#include "runtime/scene/TextureAsset.h"

#include <QBoxLayout>
#include <QDialog>
#include <QSlider>
#include <QToolButton>

namespace skerry {

namespace {

constexpr int sliderSteps = 200;
constexpr float restBetweenBursts = 0.4F;

} // namespace

EffectPreview::EffectPreview(const Workbench& bench)
    : m_bench(bench), m_panel(new QWidget), m_canvas(new EffectCanvas(m_panel)),
      m_pause(makeSmallButton("pause", Text::tr("Pause"))), m_time(new QSlider(Qt::Horizontal))
{
    m_pause->setObjectName("pause effect");
    m_pause->setCheckable(true);
    m_time->setObjectName("effect time");
    m_time->setRange(0, sliderSteps);
    QToolButton* floats = makeSmallButton("float", Text::tr("Show it in a window of its own"));
    floats->setObjectName("float effect");
    connect(floats, &QToolButton::clicked, this, [this] { setFloating(m_panel->parentWidget() == this); });
    connect(m_time, &QSlider::valueChanged, this, [this](int step) {
        m_pause->setChecked(true);
        m_seconds = m_look ? m_look->seconds() * static_cast<float>(step) / sliderSteps : 0;
        m_isStale = true;
    });
    m_canvas->changed = [this] { m_isStale = true; };

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_pause);
    controls->addWidget(m_time, 1);
    controls->addWidget(floats);
    auto* column = new QVBoxLayout(m_panel);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(controls);
    column->addWidget(m_canvas, 1);
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(m_panel);

    m_timer.callOnTimeout(this, &EffectPreview::advance);
    m_timer.start(25);
    m_clock.start();
}

void EffectPreview::showEffect(const Effect& effect)
{
    m_subject = effect;
    rebuild();
}

void EffectPreview::showEmitter(const Emitter& emitter)
{
    m_subject = emitter;
    rebuild();
}

void EffectPreview::setFloating(bool isFloating)
{
    if (!isFloating) {
        m_panel->parentWidget()->close();
        return;
    }
    auto* window = new QDialog(this, Qt::Tool);
    window->setWindowTitle(Text::tr("Effect"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    (new QVBoxLayout(window))->addWidget(m_panel);
    connect(window, &QDialog::finished, this, [this] { layout()->addWidget(m_panel); });
    window->resize(440, 380);
    window->show();
}

/// No level may use the effect yet, and then nothing else loads what it names.
void EffectPreview::loadPictures(const Effect& effect)
{
    std::vector<AssetReference> wanted;
    for (const Spray& spray : effect.sprays) {
        const AssetReference picture{TextureAsset::kind, spray.texture};
        if (!spray.texture.isEmpty() && !m_bench.assets()->find(picture) && !m_bench.assets()->hasFailed(picture))
            wanted.push_back(picture);
    }
    if (wanted.empty() ||
        (m_loading.valid() && m_loading.wait_for(std::chrono::seconds(0)) != std::future_status::ready))
        return;
    m_loading = std::async(std::launch::async, [wanted, store = m_bench.assets(), &registry = m_bench.registry()] {
        for (const AssetReference& picture : wanted) {
            if (!loadAsset(picture, *store, registry, Progress()))
                store->remove(picture);
        }
    });
}

void EffectPreview::rebuild()
{
    const AssetStore& assets = *m_bench.assets();
    m_builtForAssets = assets.generation();
    if (const auto* emitter = std::get_if<Emitter>(&m_subject)) {
        m_look = EffectLook::find(emitter->effect, assets);
        m_emitting = makeEmitterScenery(*emitter, glm::mat4(1), assets);
    } else {
        loadPictures(std::get<Effect>(m_subject));
        m_look = std::make_shared<const EffectLook>(std::get<Effect>(m_subject), &assets);
    }
    m_extent = m_look ? extentOf(*m_look) : Bounds{glm::vec3(0), glm::vec3(1)};
    m_isStale = true;
}

void EffectPreview::advance()
{
    const float elapsed = static_cast<float>(m_clock.restart()) / 1000;
    const bool isPlaying = !m_pause->isChecked() && isEnabled();
    if (m_canvas->visibleRegion().isEmpty())
        return;
    if (m_builtForAssets != m_bench.assets()->generation())
        rebuild();
    if (!std::exchange(m_isStale, false) && !isPlaying)
        return;

    const float length = m_look ? std::max(m_look->seconds(), 0.01F) : 1;
    m_seconds += isPlaying ? std::min(elapsed, 0.1F) : 0;
    const float age = std::fmod(m_seconds, length + restBetweenBursts);
    const QSignalBlocker quiet(m_time);
    m_time->setValue(qRound(age / length * sliderSteps));
    m_canvas->present(m_extent, [&](Frame& frame) {
        frame.seconds = m_seconds;
        if (m_emitting) {
            m_emitting->draw(frame);
        } else if (m_look) {
            m_look->draw(shownBurst, age, frame);
            m_look->shine(shownBurst, age, frame);
        }
    });
    // However long that took, the editor gets as much time between pictures.
    m_timer.start();
}

} // namespace skerry
