#include "plugins/animation/editor/MotionPreview.h"

#include "editor/ui/AssetFetcher.h"
#include "editor/ui/Theme.h"
#include "plugins/animation/editor/LookFields.h"
#include "plugins/animation/editor/PuppetView.h"
#include "plugins/animation/editor/Timeline.h"

#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <QWheelEvent>

namespace skerry {

namespace {

constexpr int millisecondsPerPicture = 40;

/// The kit's weapon that an action is shown with.
std::pair<Hold, AssetPath> propFor(Motion action)
{
    if (action == Motion::Draw || action == Motion::Release)
        return {Hold::Bow, AssetPath("kit/bow.glb")};
    if (action == Motion::Aim || action == Motion::Shoot)
        return {Hold::Pistol, AssetPath("kit/pistol.glb")};
    if (action >= Motion::AimRifle && action <= Motion::Reload)
        return {Hold::Rifle, AssetPath("kit/rifle.glb")};
    return action == Motion::Throw ? std::pair(Hold::Thrown, AssetPath("kit/grenade.glb"))
                                   : std::pair(Hold::Nothing, AssetPath());
}

QString motionLabel(Motion action)
{
    return labelOf(motionNames()[static_cast<int>(action)]);
}

/// Leaves the wheel to the panel that it is in, so that scrolling past it changes nothing.
class SteadyBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class MotionPreview : public QWidget {
public:
    MotionPreview(const ComponentType& type, const Workbench& bench, Preview::Edit edit)
        : m_type(type), m_assets(bench.assets()), m_edit(std::move(edit)), m_fetcher(bench, [this] { refresh(); })
    {
        layOut();
        connect(m_actions, &QComboBox::activated, this, [this] {
            m_time = 0;
            m_play->setChecked(true);
            refresh();
        });
        connect(m_clips, &QComboBox::activated, this, [this] {
            m_edit("clips", orReset(withClip(m_look, action(), m_clips->currentData().toString())), false);
        });
        connect(m_play, &QToolButton::toggled, this, [this](bool plays) {
            m_play->setIcon(icon(plays ? "pause" : "play"));
            plays ? m_clock.start(millisecondsPerPicture) : m_clock.stop();
        });
        m_clock.callOnTimeout(this, &MotionPreview::advance);
        m_timeline->scrubbed = [this](float time) {
            m_play->setChecked(false);
            m_time = time;
            showPose();
        };
        m_timeline->edited = [this](const std::vector<ClipEvent>& events, bool continues) {
            m_edit("clip_events", orReset(withEvents(m_look, action(), events)), continues);
        };
    }

    void showFields(const Fields& fields)
    {
        m_fields = fields;
        refresh();
    }

private:
    static std::optional<Value> orReset(const Rows& rows)
    {
        return rows.empty() ? std::nullopt : std::optional<Value>(rows);
    }

    Motion action() const { return static_cast<Motion>(m_actions->currentIndex()); }

    void layOut()
    {
        m_actions->setObjectName("preview action");
        m_actions->addItems(motionNames());
        m_clips->setObjectName("preview clip");
        for (QComboBox* box : {m_actions, m_clips}) {
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            box->setMaxVisibleItems(motionCount);
        }
        m_play->setCheckable(true);
        m_play->setIcon(icon("play"));
        m_play->setToolTip(Text::tr("Play or pause"));
        m_float->setIcon(icon("float"));
        m_float->setToolTip(Text::tr("Open in a window of its own"));
        connect(m_float, &QToolButton::clicked, this, &MotionPreview::floatPanel);
        auto* slot = new QVBoxLayout(this);
        slot->setContentsMargins({});
        slot->addWidget(m_panel);
        auto* grid = new QGridLayout(m_panel);
        grid->setContentsMargins(0, 4, 0, 0);
        grid->setSpacing(4);
        grid->setColumnStretch(1, 1);
        grid->addWidget(m_view, 0, 0, 1, 2);
        grid->addWidget(m_float, 0, 1, Qt::AlignTop | Qt::AlignRight);
        grid->setRowStretch(0, 1);
        grid->addWidget(new QLabel(Text::tr("Action")), 1, 0);
        grid->addWidget(m_actions, 1, 1);
        grid->addWidget(new QLabel(Text::tr("Clip")), 2, 0);
        grid->addWidget(m_clips, 2, 1);
        grid->addWidget(m_play, 3, 0, Qt::AlignTop);
        grid->addWidget(m_timeline, 3, 1);
    }

    void floatPanel()
    {
        auto* window = new QDialog(this);
        window->setWindowTitle(Text::tr("Animation"));
        (new QVBoxLayout(window))->addWidget(m_panel);
        m_float->hide();
        connect(window, &QDialog::finished, this, [this, window] {
            layout()->addWidget(m_panel);
            m_float->show();
            window->deleteLater();
        });
        window->resize(560, 500);
        window->show();
    }

    void refresh()
    {
        m_look = lookOf(m_type, m_fields, *m_assets);
        const auto [hold, prop] = propFor(action());
        m_scene = {.puppet = m_puppets.puppetFor(m_fetcher.fetch<Model>(m_look.model), m_look),
                   .weapon = {m_fetcher.fetch<Model>(prop),
                              hold == Hold::Bow ? m_fetcher.fetch<Model>(Weapon().projectile) : nullptr},
                   .acting = {.hold = hold},
                   .releaseTime = m_look.cueTime(action(), Cue::Release),
                   .tint = m_look.tint};
        if (m_scene.puppet)
            listClips(*m_scene.puppet);
        else
            m_scene.caption = m_fetcher.statusOf({Model::kind, m_look.model});
        m_clips->setEnabled(bool(m_scene.puppet));
        m_timeline->setEvents(action(), m_look.eventsOf(action()));
        showPose();
    }

    void listClips(const Puppet& puppet)
    {
        const auto describe = [](const ClipMap& map, Motion motion) {
            if (const Clip* clip = map.clipOf(motion))
                return clip->name;
            const Motion standIn = map.standInFor(motion);
            return standIn == Motion::Idle ? Text::tr("mimed") : Text::tr("borrows from %1").arg(motionLabel(standIn));
        };
        for (int index = 0; index < m_actions->count(); ++index) {
            const auto motion = static_cast<Motion>(index);
            m_actions->setItemText(index, motionLabel(motion) + " · " + describe(puppet.clips(), motion));
            m_actions->setItemIcon(index, icon(puppet.clips().clipOf(motion) ? "clip" : "warning"));
        }
        m_clips->clear();
        m_clips->addItem(Text::tr("Guess: %1").arg(describe(ClipMap(puppet.rig(), {}), action())));
        for (const Clip& clip : puppet.rig().clips)
            m_clips->addItem(clip.name, clip.name);
        if (const auto chosen = std::ranges::find(m_look.clips, action(), &ClipChoice::action);
            chosen != m_look.clips.end())
            m_clips->setCurrentIndex(std::max(0, m_clips->findData(chosen->clip)));
    }

    void advance()
    {
        if (!m_scene.puppet || m_view->visibleRegion().isEmpty())
            return;
        // What plays once rests on its last pose for a moment.
        const float seconds = m_scene.puppet->secondsOf(action());
        m_time =
            std::fmod(m_time + millisecondsPerPicture / (1000 * seconds), repeats(action()) ? 1 : 1 + 0.4F / seconds);
        showPose();
    }

    void showPose()
    {
        const ClipTime time{action(), std::min(m_time, 1.0F)};
        if (action() >= Motion::Draw && action() < Motion::Die)
            m_scene.acting.arms = time;
        else
            m_scene.acting.legs = time;
        if (action() >= Motion::Draw && action() <= Motion::ShootRifle)
            m_scene.acting.aim = glm::vec3(0, 0, 1);
        m_view->setScene(m_scene);
        m_timeline->setPlayhead(time.cycles);
    }

    const ComponentType& m_type;
    std::shared_ptr<AssetStore> m_assets;
    Preview::Edit m_edit;
    AssetFetcher m_fetcher;
    PuppetStore m_puppets;
    Fields m_fields;
    LookTraits m_look;
    PuppetView::Scene m_scene;
    float m_time = 0;
    QTimer m_clock;

    PuppetView* m_view = new PuppetView;
    QWidget* m_panel = new QWidget; ///< In the form, or for more room in a window of its own.
    QToolButton* m_float = new QToolButton;
    QComboBox* m_actions = new SteadyBox;
    QComboBox* m_clips = new SteadyBox;
    QToolButton* m_play = new QToolButton;
    Timeline* m_timeline = new Timeline;
};

} // namespace

Preview makeMotionPreview(const ComponentType& type, const Workbench& bench, const Preview::Edit& edit)
{
    auto* preview = new MotionPreview(type, bench, edit);
    return {preview, [preview](const Fields& fields) { preview->showFields(fields); }};
}

} // namespace skerry
