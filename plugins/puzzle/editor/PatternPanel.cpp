#include "plugins/puzzle/editor/PatternPanel.h"

#include "editor/document/Workbench.h"
#include "editor/pipeline/AssetListing.h"
#include "editor/ui/AssetList.h"
#include "editor/ui/Dialogs.h"
#include "plugins/puzzle/editor/PaintCanvas.h"
#include "plugins/puzzle/editor/PatternEditing.h"
#include "plugins/puzzle/editor/PatternImporter.h"
#include "plugins/puzzle/editor/PatternList.h"
#include "plugins/puzzle/editor/PatternSettings.h"
#include "plugins/puzzle/editor/PlayCanvas.h"

#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace skerry::puzzle {

PatternPanel::PatternPanel(Workbench& bench)
    : m_bench(bench), m_files(bench),
      m_list(new PatternList(bench, m_files, [this](const AssetPath& path) { open(path); })),
      m_tools(new PatternToolBar), m_paint(new PaintCanvas([this](const Layers& layers, bool isDone) {
          Pattern painted = m_draft;
          painted.layers = layers;
          isDone ? commit(painted, Text::tr("Paint %1")) : setDraft(painted);
      })),
      m_play(new PlayCanvas([this] { followPlay(); })),
      m_settings(new PatternSettings(bench, std::bind_front(&PatternPanel::commit, this))), m_pages(new QStackedWidget),
      m_notice(new QLabel), m_status(new QLabel), m_stop(new QPushButton(Text::tr("Stop"))),
      m_analyst([this] { followAnalysis(); })
{
    auto* splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(makeMiddle());
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({170, 600});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_settings);

    connect(&bench, &Workbench::dockSubjectChosen, this, [this](const QString& dock, const QString& subject) {
        if (dock == patternDock)
            m_list->select(AssetPath(subject));
    });
    // The list is refreshed whenever files may have changed, by an undo or by another program.
    connect(&AssetList::of(bench), &AssetList::dataChanged, this, &PatternPanel::reload);
    setMode(DockMode::Paint);
    m_list->select({});
}

QWidget* PatternPanel::makeMiddle()
{
    addModeButtons();
    m_tools->addGap();
    addBrushButtons();
    addPlayButtons();
    m_tools->takeKeysOf(m_paint);
    m_tools->takeKeysOf(m_play);
    for (QWidget* page : std::initializer_list<QWidget*>{m_paint, m_play, m_notice})
        m_pages->addWidget(page);
    for (QLabel* label : {m_notice, m_status}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    m_notice->setObjectName("pattern notice");
    m_notice->setAlignment(Qt::AlignCenter);
    m_status->setObjectName("pattern status");
    // Two lines, so that the canvas does not jump under the brush when the verdict changes.
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_stop->setObjectName("pattern stop");
    connect(m_stop, &QPushButton::clicked, this, [this] { m_analyst.stop(); });

    auto* status = new QHBoxLayout;
    status->setContentsMargins(8, 0, 4, 0);
    status->addWidget(m_status, 1);
    status->addWidget(m_stop);
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tools);
    column->addWidget(m_pages, 1);
    column->addLayout(status);
    return middle;
}

bool PatternPanel::isEditable() const
{
    return m_file && !isInStarterKit(m_path);
}

void PatternPanel::open(const AssetPath& path)
{
    if (std::exchange(m_path, path) != path)
        m_file = Error{};
    reload();
}

void PatternPanel::reload()
{
    Result<PatternFile> file =
        m_path.isEmpty() ? Error{Text::tr("Make a pattern with the + button.")} : m_files.load(m_path);
    if (m_paint->isPainting() || (file && m_file && file->bytes() == m_file->bytes() && file->pattern() == m_draft))
        return;
    const bool isOther = !m_file || !file || file->pattern() != m_draft;
    m_file = std::move(file);
    if (!isOther)
        return;
    m_notice->setText(m_file ? QString() : m_bench.project().shortened(m_file.error()).toString());
    m_draft = m_file ? m_file->pattern() : Pattern();
    m_analyst.start(m_draft);
    setMode(m_mode == DockMode::Lay && !isEditable() ? DockMode::Paint : m_mode);
}

void PatternPanel::setDraft(const Pattern& pattern)
{
    if (std::exchange(m_draft, pattern) != pattern)
        m_analyst.start(m_draft);
}

void PatternPanel::commit(const Pattern& pattern, const QString& step, bool continues)
{
    if (!isEditable())
        return;
    const bool isResized = pattern.size != m_draft.size;
    setDraft(pattern);
    const Status changed = m_files.change(m_path, PatternFile(*m_file), pattern, step, continues);
    reload();
    if (isResized)
        setUpPlay();
    if (!changed)
        showError(this, Text::tr("Not Changed"), changed.error());
}

void PatternPanel::setMode(DockMode mode)
{
    m_mode = mode;
    QWidget* canvas = mode == DockMode::Paint ? static_cast<QWidget*>(m_paint) : m_play;
    m_pages->setCurrentWidget(m_file ? canvas : m_notice);
    m_tools->showMode(mode);
    m_tools->setEnabled(bool(m_file));
    (*m_tools)["mode lay"].setEnabled(isEditable());
    if (mode == DockMode::Paint)
        (*m_tools)["mode paint"].setChecked(true);
    m_paint->setReadOnly(!isEditable());
    m_settings->setEnabled(isEditable());
    m_settings->setHidden(mode == DockMode::Test);
    setUpPlay();
    showStatus();
}

void PatternPanel::setUpPlay()
{
    const Pieces& solution = m_analyst.analysis().solution.pieces;
    m_laid = m_mode == DockMode::Lay ? solution : Pieces();
    if (m_mode == DockMode::Lay) {
        m_play->setUp(Puzzle(m_draft, {}, BoardLayout::Use::Designing), m_laid);
        return;
    }
    m_play->setUp(Puzzle(m_draft, solution), {});
    if (m_mode != DockMode::Test || m_draft.picture.isEmpty())
        return;
    const auto read = [path = m_bench.project().sourcePath(m_draft.picture)](Progress&) -> Result<QImage> {
        constexpr int side = 768;
        const QImage image(path);
        return image.isNull() ? image
                              : image.scaled(side, side, Qt::KeepAspectRatio,
                                             image.width() > side ? Qt::SmoothTransformation : Qt::FastTransformation);
    };
    m_bench.jobs().submit(read, [self = QPointer(this), picture = m_draft.picture](const Result<QImage>& image) {
        if (self && self->m_mode == DockMode::Test && self->m_draft.picture == picture)
            self->m_play->setPicture(*image);
    });
}

void PatternPanel::followAnalysis()
{
    const Analysis& analysis = m_analyst.analysis();
    const bool isAllLaid = m_mode == DockMode::Lay && coveredBy(m_laid) == m_draft.layers;
    m_paint->showPattern(m_draft, analysis);
    m_settings->showPattern(m_draft, isAllLaid ? m_laid : analysis.solution.pieces);
    if (m_mode == DockMode::Lay && m_laid.empty() && !analysis.solution.pieces.empty() &&
        !m_play->play().carried().isCarried)
        setUpPlay();
    else if (m_mode != DockMode::Paint)
        m_play->setPuzzle(Puzzle(m_draft, analysis.solution.pieces, m_play->puzzle().layout.use()));
    showStatus();
}

void PatternPanel::followPlay()
{
    const Play& play = m_play->play();
    if (m_mode == DockMode::Lay && !play.carried().isCarried && play.pieces() != m_laid) {
        const Pieces before = std::exchange(m_laid, play.pieces());
        commit(relaid(m_draft, before, m_laid), Text::tr("Lay pieces on %1"));
    }
    showStatus();
}

void PatternPanel::showStatus()
{
    const Analysis& analysis = m_analyst.analysis();
    QString text = analysis.summary(m_analyst.isRunning());
    const std::array<uint32_t, 3> byVerdict{0x9aa2b3, colors::fits, colors::hint};
    uint32_t color = byVerdict.at(static_cast<size_t>(analysis.solution.verdict));
    if (const QString message = m_mode == DockMode::Paint ? QString() : m_play->message(); !message.isEmpty()) {
        text = message;
        color = m_play->play().isSolved() ? colors::fits : colors::hint;
    } else if (m_draft.layers.isEmpty()) {
        text = m_file ? Text::tr("The pattern is empty. Paint cells, or lay pieces.") : QString();
        color = byVerdict[0];
    } else if (isInStarterKit(m_path)) {
        text += '\n' + Text::tr("It belongs to the starter kit. Duplicate it to change it.");
    }
    QPalette colored = palette();
    colored.setColor(QPalette::WindowText, colorOf(color));
    m_status->setPalette(colored);
    m_status->setText(text);
    m_status->setToolTip(text);
    m_stop->setVisible(m_analyst.isRunning());
}

} // namespace skerry::puzzle
