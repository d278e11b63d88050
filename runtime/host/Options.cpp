#include "runtime/host/Options.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"
#include "runtime/scene/FieldsYaml.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace skerry {

namespace {

struct BindingRow {
    QString action;
    QString first;
    QString second;
    QString gamepad;

    static PropertyTable<BindingRow> table()
    {
        return PropertyTable<BindingRow>("binding", {})
            .text("action", &BindingRow::action, {})
            .text("first", &BindingRow::first, {})
            .text("second", &BindingRow::second, {})
            .text("gamepad", &BindingRow::gamepad, {});
    }
};

const ComponentType& optionsFileType()
{
    static const ComponentType type = [] {
        ComponentType withBindings = typeOf<Options>();
        withBindings.properties.push_back(
            {"bindings", PropertyKind::List, {}, {0, 1000}, {}, {}, &typeOf<BindingRow>()});
        return withBindings;
    }();
    return type;
}

} // namespace

PropertyTable<Options> Options::table()
{
    using Self = Options;
    return PropertyTable<Self>("options", {})
        .number("master_volume", &Self::master, {0, 1}, {})
        .number("effects_volume", &Self::effects, {0, 1}, {})
        .number("ambience_volume", &Self::ambience, {0, 1}, {})
        .number("music_volume", &Self::music, {0, 1}, {})
        .number("menu_volume", &Self::interface, {0, 1}, {})
        .number("mouse_sensitivity", &Self::mouseSensitivity, {0.1F, 4}, {})
        .number("stick_sensitivity", &Self::stickSensitivity, {0.1F, 4}, {})
        .flag("invert_y", &Self::invertsY, {})
        .flag("invert_x", &Self::invertsX, {})
        .flag("toggle_sprint", &Self::togglesSprint, {})
        .flag("toggle_crouch", &Self::togglesCrouch, {})
        .flag("toggle_aim", &Self::togglesAim, {})
        .flag("vibration", &Self::vibrates, {})
        .number("field_of_view", &Self::fieldOfView, {40, 100}, {})
        .flag("head_bob", &Self::hasHeadBob, {})
        .choice("quality", &Self::quality, {"automatic", "low", "medium", "high"}, {})
        .number("render_scale", &Self::renderScale, {0, greatestScale}, {})
        .flag("full_screen", &Self::fillsScreen, {})
        .text("language", &Self::language, {});
}

QString Options::path()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/skerry/game-options.yaml";
}

Result<Options> Options::load()
{
    if (!QFileInfo::exists(path()))
        return Options();
    SKERRY_TRY(text, readFile(path(), megabyte));
    const auto fields = parseFields(text, optionsFileType());
    if (!fields)
        return Error{fields.error().message, path(), fields.error().line};
    Options options = tableOf<Options>().read(*fields);
    const Rows rows = std::get<Rows>(fields->value("bindings", Rows()));
    for (const Row& row : rows) {
        const auto [action, first, second, gamepad] = tableOf<BindingRow>().read(row.fields);
        options.bindings.replace(action,
                                 {Control::fromText(first), Control::fromText(second), Control::fromText(gamepad)});
    }
    return options;
}

Status Options::save() const
{
    // Only what differs, so that a later version's better defaults reach the rest.
    const Options defaults;
    const Fields usual = tableOf<Options>().write(defaults);
    Fields fields = tableOf<Options>().write(*this);
    fields.removeIf([&](Fields::iterator field) { return usual[field.key()] == field.value(); });
    Rows rows;
    for (const Binding& binding : bindings.all()) {
        const auto& [first, second, gamepad] = binding.controls;
        if (std::ranges::count(defaults.bindings.all(), binding) == 0)
            rows.push_back(
                {tableOf<BindingRow>().write({binding.action, first.toText(), second.toText(), gamepad.toText()})});
    }
    if (!rows.empty())
        fields.insert("bindings", rows);
    return writeFile(path(), writeFields(fields, optionsFileType()));
}

} // namespace skerry
