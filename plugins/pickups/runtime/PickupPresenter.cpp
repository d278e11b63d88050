#include "plugins/pickups/runtime/PickupPresenter.h"

#include "plugins/pickups/runtime/Pickups.h"

namespace skerry {

void PickupPresenter::draw(const World& world, float blend, Frame& frame)
{
    constexpr float farthestSeen = 60;
    const auto& pickups = world.system<Pickups>();
    const float seconds = (static_cast<float>(world.ticks()) + blend) * tickSeconds;
    for (const LooseItem& item : world.looseItems()) {
        const KnownItem* known = world.items().find(item.item);
        const Pickups::Source* source = pickups.sourceOf(item);
        if (!known || (source && !world.isEnabled(source->entity)))
            continue;
        if (known->item.type == ItemType::Key)
            frame.add(
                m_beam, m_light,
                {rodTransform(item.position + up * 1.7F, item.position + up * 40.0F, 0.3F), {1, 0.75F, 0.15F, 0.3F}});
        const Bounds bounds = Bounds{item.position, item.position + up}.grown(0.7F);
        if (frame.camera().apparentDistance(bounds) > farthestSeen || !frame.sees(bounds))
            continue;
        if (const auto model = world.assets().find<Model>(
                source && !source->pickup.model.isEmpty() ? source->pickup.model : known->item.model))
            model->draw(frame, {hoverTransform(*model, known->item.type, item.position,
                                               seconds + static_cast<float>(static_cast<uint32_t>(item.id) % 64))});
    }
}

} // namespace skerry
