#include "plugins/lighting/editor/LightingPanel.h"

#include "editor/document/Transaction.h"
#include "editor/ui/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace skerry::light {

namespace {

constexpr int refreshMilliseconds = 150;
constexpr int atlasPictureSide = 290;

/// Ambient light with the sun laid over it, brightened from the range that the atlas stores.
QImage pictureOf(const Texture& atlas)
{
    QImage picture(QSize(atlas.size.x, atlas.size.y)
                       .scaled(atlasPictureSide, atlasPictureSide, Qt::KeepAspectRatio)
                       .expandedTo({1, 1}),
                   QImage::Format_RGBA8888);
    const glm::vec2 step = glm::vec2(atlas.size) / glm::vec2(picture.width(), picture.height());
    auto* pixel = reinterpret_cast<glm::u8vec4*>(picture.bits());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const glm::vec4 light = sampleLight(atlas, (glm::vec2(x, y) + 0.5F) * step);
            *pixel++ = encodeLight(
                {(glm::vec3(light) + light.a * glm::vec3(0.9F, 0.7F, 0.3F)) * (0.6F * brightestBakedLight), 1});
        }
    }
    return picture;
}

} // namespace

LightingPanel::LightingPanel(Workbench& bench)
    : m_bench(bench), m_keeper(LightKeeper::of(bench)), m_status(new QLabel), m_progress(new QProgressBar),
      m_cancel(new QPushButton(Text::tr("Cancel"))), m_figures(new QLabel), m_atlas(new QLabel)
{
    auto* quality = new QComboBox;
    quality->setObjectName("light quality");
    quality->addItems({Text::tr("Draft"), Text::tr("Medium"), Text::tr("Final")});
    auto* bake = new QPushButton(icon("bake"), Text::tr("Bake"));
    bake->setObjectName("bake light");
    connect(bake, &QPushButton::clicked, this,
            [this, quality] { m_keeper.bake(static_cast<BakeQuality>(quality->currentIndex() + 1)); });
    m_cancel->setObjectName("cancel light");
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_keeper.cancel(); });
    auto* automatic = new QCheckBox(Text::tr("Follow edits"));
    automatic->setToolTip(
        Text::tr("A level with lighting settings bakes a draft by itself, and then around each edit."));
    automatic->setChecked(LightKeeper::isAutomatic());
    connect(automatic, &QCheckBox::toggled, this, [this](bool isOn) { m_keeper.setAutomatic(isOn); });
    auto* settings = new QPushButton(Text::tr("Settings…"));
    settings->setToolTip(Text::tr("Selects the level's lighting settings, and adds them if it has none."));
    connect(settings, &QPushButton::clicked, this, &LightingPanel::editSettings);

    m_status->setObjectName("light status");
    m_status->setTextFormat(Qt::PlainText);
    m_figures->setObjectName("hint");
    for (QLabel* label : {m_status, m_figures})
        label->setWordWrap(true);
    m_atlas->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_atlas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    for (const QList<QWidget*>& widgets :
         {QList<QWidget*>{quality, bake, m_cancel}, QList<QWidget*>{automatic, settings}}) {
        auto* row = new QHBoxLayout;
        for (QWidget* widget : widgets)
            row->addWidget(widget);
        column->addLayout(row);
    }
    for (QWidget* widget : QList<QWidget*>{m_status, m_progress, m_figures})
        column->addWidget(widget);
    column->addWidget(m_atlas, 1);
    startTimer(refreshMilliseconds);
    refresh();
}

void LightingPanel::timerEvent(QTimerEvent* /*event*/)
{
    if (isVisible())
        refresh();
}

void LightingPanel::refresh()
{
    m_status->setText(m_keeper.status());
    m_cancel->setEnabled(m_keeper.isBaking());
    m_progress->setVisible(m_keeper.isBaking());
    if (m_keeper.isBaking()) {
        const auto seconds = m_keeper.secondsLeft();
        m_progress->setValue(static_cast<int>(100 * m_keeper.shareDone()));
        m_progress->setFormat(seconds ? Text::tr("About %1 s left").arg(std::ceil(*seconds)) : QString());
    }
    if (const auto bake = m_keeper.shown(); std::exchange(m_pictured, bake).lock() != bake || !bake)
        showAtlas(bake.get());
}

void LightingPanel::showAtlas(const LightBake* bake)
{
    if (!bake) {
        m_atlas->clear();
        m_figures->clear();
        return;
    }
    QString figures = Text::tr("%L1 texels in an atlas of %2 × %3, and %L4 probes.")
                          .arg(bake->texels)
                          .arg(bake->atlas.size.x)
                          .arg(bake->atlas.size.y)
                          .arg(bake->probes.size());
    if (bake->densityShare < 1)
        figures += ' ' + Text::tr("The atlas holds only %1 of the texel density.").arg(bake->densityShare);
    m_figures->setText(figures);
    m_atlas->setPixmap(QPixmap::fromImage(pictureOf(bake->atlas)));
}

void LightingPanel::editSettings()
{
    Document& document = m_bench.document();
    if (const auto all = document.level().all<LightSettings>(); !all.empty()) {
        document.select({all.front().id});
    } else {
        Entity settings = entityWith<LightSettings>();
        settings.placement.insert("name", Text::tr("Lighting"));
        Transaction transaction(document, Text::tr("Add %1").arg(Text::tr("Lighting")));
        document.select({transaction.add(settings)});
        transaction.commit();
    }
    m_bench.showDock("inspector");
}

QWidget* makeLightStatus(Workbench& bench)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMaximumWidth(220);
    QObject::connect(button, &QToolButton::clicked, button, [&bench] { bench.showDock(lightingDock); });
    auto* timer = new QTimer(button);
    timer->callOnTimeout(button, [button, &keeper = LightKeeper::of(bench)] {
        if (button->text() == keeper.status())
            return;
        button->setText(keeper.status());
        button->setIcon(icon(keeper.isStale() && !keeper.isBaking() ? "warning" : "lighting"));
    });
    timer->start(refreshMilliseconds);
    return button;
}

} // namespace skerry::light
