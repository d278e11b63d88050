#include "plugins/terrain/editor/TerrainPanel.h"

#include "editor/ui/PropertyForm.h"
#include "editor/ui/Theme.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPointer>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace skerry {

namespace {

QIcon optionIcon(const TerrainTool::Option& option)
{
    if (!option.color)
        return icon(option.icon);
    const glm::u8vec4 shown = packColor({*option.color, 1});
    QPixmap swatch(32, 32);
    swatch.fill(QColor(shown.r, shown.g, shown.b));
    return swatch;
}

class TerrainPanel : public QWidget {
public:
    TerrainPanel(TerrainTool& tool, Workbench& bench) : m_tool(tool), m_bench(bench)
    {
        auto* edit = new QPushButton(Text::tr("Layers, Plants and Rules…"));
        edit->setToolTip(Text::tr("Shows the terrain in the inspector."));
        edit->setFocusPolicy(Qt::NoFocus);
        connect(edit, &QPushButton::clicked, this, [&bench] {
            if (const auto terrain = currentTerrain(bench))
                bench.document().select({terrain->id});
        });
        m_column->setContentsMargins({});
        m_grid->setSpacing(2);
        m_column->addLayout(m_grid);
        m_column->addWidget(edit);
        m_column->addStretch();

        connect(&m_buttons, &QButtonGroup::idClicked, this, [&tool](int option) { tool.choose(option); });
        connect(&bench, &Workbench::sceneryChanged, this, &TerrainPanel::refresh);
        connect(&bench.document(), &Document::selectionChanged, this, &TerrainPanel::refresh);
        for (const Qt::Key key : tool.keys())
            connect(new QShortcut(key, this), &QShortcut::activated, this, [&tool, key] { tool.keyPress(key, {}); });
        tool.changed = [panel = QPointer(this)] {
            if (panel)
                panel->refresh();
        };
        refresh();
    }

private:
    void refresh()
    {
        if (const auto options = m_tool.options(); std::exchange(m_options, options) != options)
            makeButtons();
        if (QAbstractButton* button = m_buttons.button(m_tool.chosen()))
            button->setChecked(true);
        else
            m_tool.choose(0);

        const QStringList relevant = m_tool.relevantSettings();
        if (!m_forms.contains(relevant))
            makeForm(relevant);
        for (auto& [names, form] : m_forms)
            form.widget->setVisible(names == relevant);
        m_forms[relevant].widget->showFields(m_tool.settings());
    }

    void makeButtons()
    {
        qDeleteAll(m_buttons.buttons());
        for (int i = 0; i < std::ssize(m_options); ++i) {
            auto* button = new QToolButton;
            button->setObjectName("option " + m_options[i].label);
            button->setText(m_options[i].label);
            button->setIcon(optionIcon(m_options[i]));
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setProperty("choice", true);
            button->setCheckable(true);
            button->setFocusPolicy(Qt::NoFocus);
            m_buttons.addButton(button, i);
            m_grid->addWidget(button, i / 2, i % 2);
        }
    }

    void makeForm(const QStringList& names)
    {
        Form& form = m_forms[names];
        form.type = m_tool.settingsType();
        std::erase_if(form.type.properties, [&](const Property& property) { return !names.contains(property.name); });
        form.widget = new PropertyForm(
            form.type, m_bench,
            [this](const QString& property, const std::optional<Value>& value, bool) { m_tool.set(property, value); });
        m_column->insertWidget(1, form.widget);
    }

    struct Form {
        ComponentType type;
        PropertyForm* widget = nullptr;
    };

    TerrainTool& m_tool;
    Workbench& m_bench;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QGridLayout* m_grid = new QGridLayout;
    QButtonGroup m_buttons;
    std::vector<TerrainTool::Option> m_options;
    std::map<QStringList, Form> m_forms;
};

} // namespace

QWidget* makeTerrainPanel(TerrainTool& tool, Workbench& bench)
{
    return new TerrainPanel(tool, bench);
}

} // namespace skerry
