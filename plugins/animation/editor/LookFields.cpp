#include "plugins/animation/editor/LookFields.h"

#include "runtime/simulation/Archetype.h"

namespace skerry {

namespace {

struct LoneLook : LookTraits {
    static PropertyTable<LoneLook> table() { return addTo(PropertyTable<LoneLook>("look", {})); }
};

template <typename T>
Rows replacedRows(std::vector<T> all, Motion action, const std::vector<T>& fresh)
{
    std::erase_if(all, [action](const T& item) { return item.action == action; });
    all.insert(all.end(), fresh.begin(), fresh.end());
    std::ranges::stable_sort(all, {}, &T::action);
    Rows rows;
    for (const T& item : all) {
        Fields& fields = rows.emplace_back(Row{tableOf<T>().write(item)}).fields;
        if (fields.value("sound") == Value(QString()))
            fields.remove("sound");
    }
    return rows;
}

} // namespace

bool hasLook(const ComponentType& type)
{
    return type.find("clip_events");
}

LookTraits lookOf(const ComponentType& type, const Fields& fields, const AssetStore& assets)
{
    const LoneLook look = tableOf<LoneLook>().read(type.complete(withArchetype(type.name, fields, assets)));
    return static_cast<const LookTraits&>(look);
}

Rows withClip(const LookTraits& look, Motion action, const QString& clip)
{
    return replacedRows(look.clips, action,
                        clip.isEmpty() ? std::vector<ClipChoice>() : std::vector{ClipChoice{action, clip}});
}

Rows withEvents(const LookTraits& look, Motion action, const std::vector<ClipEvent>& events)
{
    return replacedRows(look.clipEvents, action, events);
}

} // namespace skerry
