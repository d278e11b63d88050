#include "plugins/sound/editor/SoundEditor.h"

#include "editor/ui/Audition.h"
#include "plugins/sound/runtime/SoundComponents.h"
#include "runtime/scene/ModelScenery.h"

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

/// A horn, with its mouth ahead.
std::shared_ptr<const Model> makeHorn()
{
    Model::Data data;
    Mesh& mesh = data.parts.emplace_back().resting;
    const std::array<glm::vec2, 6> profile{{{0, 0.3F}, {0.13F, 0.3F}, {0.13F, 0.08F}, {0.34F, -0.25F}, {0.28F, -0.25F}, {0, 0}}};
    constexpr int sides = 8;
    const auto corner = [&](size_t ring, int side) {
        const float angle = 2 * pi * static_cast<float>(side) / sides;
        return glm::vec3(profile[ring].x * std::sin(angle), 0.4F + profile[ring].x * std::cos(angle), profile[ring].y);
    };
    for (size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        const glm::u8vec4 color = packColor(ring == 4 ? glm::vec4(0.08F, 0.03F, 0.15F, 1) : glm::vec4(0.62F, 0.3F, 1, 1));
        for (int side = 0; side < sides; ++side) {
            if (profile[ring].x > 0)
                mesh.addTriangle({corner(ring, side), corner(ring, side + 1), corner(ring + 1, side)}, color);
            if (profile[ring + 1].x > 0)
                mesh.addTriangle({corner(ring, side + 1), corner(ring + 1, side + 1), corner(ring + 1, side)}, color);
        }
    }
    return std::make_shared<const Model>(std::move(data));
}

template <typename T>
void checkSound(const Level& level, AssetPath T::* sound, Problems& problems)
{
    for (const auto& placed : level.all<T>()) {
        if ((placed.component.*sound).isEmpty())
            problems.push_back({Severity::Warning, placed.id, {Text::tr("No sound is chosen, so this is silent.")}, "missing_sound"});
    }
}

} // namespace

void addSoundEditor(EditorRegistry& registry)
{
    const QString group = Text::tr("Sound");
    registry.addToPalette(group, Text::tr("Sound emitter"), entityWith<SoundEmitter>());
    registry.addToPalette(group, Text::tr("Ambience"), entityWith<AmbienceZone>());
    registry.addToPalette(group, Text::tr("Music"), entityWith<LevelMusic>());

    const auto marker = [horn = makeHorn()](const SceneryRequest& request) {
        return std::make_shared<const ModelScenery>(horn, request.transform, false);
    };
    registry.markers.insert(typeOf<SoundEmitter>().name, marker);
    registry.markers.insert(typeOf<AmbienceZone>().name, [marker](const SceneryRequest& request) {
        return request.entity.get<AmbienceZone>().isEverywhere ? nullptr : marker(request);
    });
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
