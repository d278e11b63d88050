#include "plugins/animation/editor/AnimationEditor.h"

#include "plugins/animation/editor/LookProblems.h"
#include "plugins/animation/editor/MotionPreview.h"
#include "plugins/animation/runtime/Performer.h"
#include "runtime/scene/ModelScenery.h"
#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

class StandingCharacter : public ModelScenery {
public:
    StandingCharacter(const std::shared_ptr<const Model>& model, std::shared_ptr<const Puppet> puppet,
                      const glm::mat4& transform, glm::vec3 tint)
        : ModelScenery(model, transform, false), m_puppet(std::move(puppet)), m_tint(tint, 1)
    {
        m_performer.act(*m_puppet, {}, 1);
    }

    void draw(Frame& frame) const override
    {
        if (frame.sees(bounds()))
            m_performer.draw(*m_puppet, frame, {transform(), m_tint});
    }

private:
    std::shared_ptr<const Puppet> m_puppet;
    Performer m_performer;
    glm::vec4 m_tint;
};

template <typename T>
void addStandingMarker(EditorRegistry& registry, const std::shared_ptr<PuppetStore>& puppets)
{
    registry.markers.insert(
        typeOf<T>().name, [puppets](const SceneryRequest& request) -> std::shared_ptr<const Scenery> {
            const Placed<T> placed{{}, withArchetypes(request.entity, request.assets).get<T>(), request.transform};
            const CharacterTraits& traits = placed.component;
            const auto model = request.assets.find<Model>(traits.model);
            if (!model)
                return nullptr;
            return std::make_shared<const StandingCharacter>(
                model, puppets->puppetFor(model, traits),
                traits.modelTransform(*model, placed.position(), placed.yaw()), traits.tint);
        });
}

} // namespace

void addAnimationEditor(EditorRegistry& registry)
{
    const auto puppets = std::make_shared<PuppetStore>();
    addStandingMarker<PlayerStart>(registry, puppets);
    addStandingMarker<PlacedCharacter>(registry, puppets);
    registry.assetValidators.insert("looks",
                                    [puppets](const Level& level, const AssetStore& assets, const EditorRegistry& all) {
                                        return findLookProblems(level, assets, all.runtime, *puppets);
                                    });

    std::vector<const ComponentType*> tables(registry.runtime.components.begin(), registry.runtime.components.end());
    for (const AssetKind& kind : std::as_const(registry.runtime.assetKinds))
        tables.push_back(kind.table);
    for (const ComponentType* table : tables) {
        if (table && hasLook(*table))
            registry.previews.insert(table->name, [table](const Workbench& bench, const Preview::Edit& edit) {
                return makeMotionPreview(*table, bench, edit);
            });
    }
}

} // namespace skerry
