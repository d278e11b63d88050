#include "plugins/sound/editor/SoundEditor.h"

#include "editor/ui/Audition.h"
#include "plugins/sound/runtime/SoundComponents.h"

#include <QVBoxLayout>

namespace skerry {

namespace {

Guides emitterGuides(const Entity& entity, const glm::mat4& transform)
{
    Guides guides;
    guides.addRadius("range", transform[3], entity.get<SoundEmitter>().range);
    return guides;
}

Guides zoneGuides(const Entity& entity, const glm::mat4& transform)
{
    const auto zone = entity.get<AmbienceZone>();
    Guides guides;
    if (!zone.isEverywhere)
        guides.addVolume("size", transform[3], zone.size, zone.height);
    return guides;
}

/// One row for each of a component's sounds, at its volume.
template <typename T>
void addAuditions(EditorRegistry& registry, const std::vector<AssetPath T::*>& sounds)
{
    registry.previews.insert(typeOf<T>().name, [sounds](const Workbench& bench, const Preview::Edit&) {
        auto* panel = new QWidget;
        auto* column = new QVBoxLayout(panel);
        column->setContentsMargins({});
        std::vector<Audition*> rows(sounds.size());
        for (Audition*& row : rows)
            column->addWidget(row = new Audition(bench));
        return Preview{panel, [sounds, rows](const Fields& fields) {
                           const T component = tableOf<T>().read(fields);
                           Playback playback{.gain = component.volume};
                           if constexpr (requires { component.pitch; })
                               playback.pitch = component.pitch;
                           for (size_t index = 0; index < rows.size(); ++index)
                               rows[index]->setSound(component.*sounds[index], playback, true);
                       }};
    });
}

template <typename T>
void checkSound(const Level& level, AssetPath T::* sound, Problems& problems)
{
    for (const auto& placed : level.all<T>()) {
        if ((placed.component.*sound).isEmpty())
            problems.push_back(
                {Severity::Warning, placed.id, {Text::tr("No sound is chosen, so this is silent.")}, "missing_sound"});
    }
}

} // namespace

void addSoundEditor(EditorRegistry& registry)
{
    const QString group = Text::tr("Sound");
    registry.addToPalette(group, Text::tr("Sound emitter"), entityWith<SoundEmitter>());
    registry.addToPalette(group, Text::tr("Ambience"), entityWith<AmbienceZone>());
    registry.addToPalette(group, Text::tr("Music"), entityWith<LevelMusic>());

    registry.handles.insert(typeOf<SoundEmitter>().name, emitterGuides);
    registry.handles.insert(typeOf<AmbienceZone>().name, zoneGuides);

    addAuditions<SoundEmitter>(registry, {&SoundEmitter::sound});
    addAuditions<AmbienceZone>(registry, {&AmbienceZone::sound});
    addAuditions<LevelMusic>(registry, {&LevelMusic::music, &LevelMusic::bossMusic});

    registry.validators.insert("sounds", [](const Level& level, const EditorRegistry&) {
        Problems problems;
        checkSound(level, &SoundEmitter::sound, problems);
        checkSound(level, &AmbienceZone::sound, problems);
        return problems;
    });
}

} // namespace skerry
