#include "runtime/host/OptionsPage.h"

#include "runtime/core/Text.h"
#include "runtime/host/Language.h"

namespace skerry {

namespace {

QString percentText(float share)
{
    return Text::tr("%1%").arg(std::lround(share * 100));
}

class OptionRows {
public:
    OptionRows(Menu& menu, Options& options, std::function<void()> changed, bool canFillScreen)
        : m_menu(menu), m_options(options), m_changed(std::move(changed)), m_canFillScreen(canFillScreen)
    {}

    MenuPage operator()(int tab) const
    {
        constexpr std::array makers{&OptionRows::picture, &OptionRows::sound, &OptionRows::controls,
                                    &OptionRows::bindings};
        return {.title = Text::tr("Options"),
                .rows = (this->*makers[static_cast<size_t>(tab)])(),
                .style = MenuPage::Style::List,
                .tabs = {Text::tr("Display"), Text::tr("Sound"), Text::tr("Controls"), Text::tr("Bindings")}};
    }

private:
    /// The range is that of the property.
    MenuRow slider(const QString& label, const QString& property, float step,
                   QString (*text)(float) = percentText) const
    {
        const Range range = typeOf<Options>().find(property)->range;
        const Fields fields = tableOf<Options>().write(m_options);
        const float value = std::get<float>(fields[property]);
        const auto set = [=, self = *this](float wanted) {
            Fields changed = fields;
            changed[property] =
                std::clamp(std::round(std::round(wanted / step) * step * 100) / 100, range.min, range.max);
            const Bindings bindings = self.m_options.bindings;
            self.m_options = tableOf<Options>().read(changed);
            self.m_options.bindings = bindings;
            self.m_changed();
        };
        return {.label = label,
                .kind = MenuRow::Kind::Slider,
                .value = text(value),
                .fraction = (value - range.min) / (range.max - range.min),
                .step = [=](int direction) { set(value + step * static_cast<float>(direction)); },
                .slide = [=](float fraction) { set(glm::mix(range.min, range.max, fraction)); }};
    }

    template <typename T>
    MenuRow choice(const QString& label, T& option, const QList<T>& values, const QStringList& names) const
    {
        const qsizetype index = std::max<qsizetype>(0, values.indexOf(option));
        return {.label = label,
                .kind = MenuRow::Kind::Choice,
                .value = names[index],
                .step = [=, &option, changed = m_changed](int direction) {
                    option = values[(index + direction + values.size()) % values.size()];
                    changed();
                }};
    }

    MenuRow flag(const QString& label, bool& option) const
    {
        return choice(label, option, {false, true}, {Text::tr("Off"), Text::tr("On")});
    }

    MenuRow holdOrToggle(const QString& label, bool& option) const
    {
        return choice(label, option, {false, true}, {Text::tr("Hold"), Text::tr("Toggle")});
    }

    std::vector<MenuRow> picture() const
    {
        const QList<float> scales{0, 0.25F, 0.5F, 0.75F, 1, 1.5F, 2};
        QStringList scaleNames{Text::tr("By quality")};
        for (const float scale : scales.mid(1))
            scaleNames.append(percentText(scale));
        const QMap<QString, QString> languages = Language::installed();
        std::vector rows{choice(Text::tr("Quality"), m_options.quality,
                                {Quality::Automatic, Quality::Low, Quality::Medium, Quality::High},
                                {Text::tr("Automatic"), Text::tr("Low"), Text::tr("Medium"), Text::tr("High")}),
                         choice(Text::tr("Resolution"), m_options.renderScale, scales, scaleNames),
                         slider(Text::tr("Field of view"), "field_of_view", 5,
                                [](float degrees) { return QString::number(degrees) + "°"; }),
                         flag(Text::tr("Head bob"), m_options.hasHeadBob),
                         choice(Text::tr("Language"), m_options.language, QStringList{QString()} + languages.keys(),
                                QStringList{Text::tr("System")} + languages.values())};
        if (m_canFillScreen)
            rows.insert(rows.begin(), flag(Text::tr("Full screen"), m_options.fillsScreen));
        return rows;
    }

    std::vector<MenuRow> sound() const
    {
        return {slider(Text::tr("Master volume"), "master_volume", 0.05F),
                slider(Text::tr("Effects"), "effects_volume", 0.05F),
                slider(Text::tr("Ambience"), "ambience_volume", 0.05F),
                slider(Text::tr("Music"), "music_volume", 0.05F), slider(Text::tr("Menus"), "menu_volume", 0.05F)};
    }

    std::vector<MenuRow> controls() const
    {
        return {slider(Text::tr("Mouse sensitivity"), "mouse_sensitivity", 0.1F),
                slider(Text::tr("Stick sensitivity"), "stick_sensitivity", 0.1F),
                flag(Text::tr("Invert up and down"), m_options.invertsY),
                flag(Text::tr("Invert left and right"), m_options.invertsX),
                holdOrToggle(Text::tr("Sprint"), m_options.togglesSprint),
                holdOrToggle(Text::tr("Crouch"), m_options.togglesCrouch),
                holdOrToggle(Text::tr("Aim"), m_options.togglesAim),
                flag(Text::tr("Vibration"), m_options.vibrates)};
    }

    void bind(const QString& action, int column, Control control) const
    {
        m_options.bindings.bind(action, static_cast<size_t>(column), control);
        m_changed();
    }

    void askForControl(const Binding& binding, int column) const
    {
        const bool wantsPad = column == Binding::padColumn;
        m_menu.push([=](int) {
            return MenuPage{.title = binding.label(),
                            .text = wantsPad ? Text::tr("Press a button of the gamepad.\nAny key cancels.")
                                             : Text::tr("Press a key or a mouse button.\nEsc cancels.")};
        });
        m_menu.capture([=, self = *this](Control control) {
            self.m_menu.pop();
            if ((control.device == InputDevice::Pad) == wantsPad && control != Control::key(Qt::Key_Escape))
                self.bind(binding.action, column, control);
        });
    }

    std::vector<MenuRow> bindings() const
    {
        const auto heading = [](const QString& label) {
            return MenuRow{.label = label,
                           .kind = MenuRow::Kind::Heading,
                           .cells = {Text::tr("First"), Text::tr("Second"), Text::tr("Gamepad")}};
        };
        std::vector rows{heading(Text::tr("In play"))};
        for (const Binding& binding : m_options.bindings.all()) {
            if (binding.action == "grab")
                rows.push_back(heading(Text::tr("At a puzzle")));
            const auto& [first, second, pad] = binding.controls;
            rows.push_back(
                {.label = binding.label(),
                 .choose = [=, self = *this](int column) { self.askForControl(binding, column); },
                 .kind = MenuRow::Kind::Cells,
                 .cells = {first.label(), second.label(), pad.label()},
                 .clear = [action = binding.action, self = *this](int column) { self.bind(action, column, {}); },
                 .chooseHint = Text::tr("Change"),
                 .clearHint = Text::tr("Clear")});
        }
        rows.push_back(MenuRow::button(Text::tr("Restore the default bindings"), [self = *this] {
            self.m_options.bindings = {};
            self.m_changed();
        }));
        return rows;
    }

    Menu& m_menu;
    Options& m_options;
    std::function<void()> m_changed;
    bool m_canFillScreen;
};

} // namespace

Menu::PageMaker optionsPage(Menu& menu, Options& options, std::function<void()> changed, bool canFillScreen)
{
    return OptionRows(menu, options, std::move(changed), canFillScreen);
}

} // namespace skerry
