#include "plugins/combat/editor/CombatEditor.h"

#include "plugins/combat/editor/GroupingPlot.h"

namespace skerry {

void addCombatEditor(EditorRegistry& registry)
{
    registry.previews.insert(Weapon::kind, [](const Workbench&, const Preview::Edit&) {
        auto* plot = new GroupingPlot;
        return Preview{plot, [plot](const Fields& fields) { plot->setWeapon(tableOf<Weapon>().read(fields)); }};
    });
}

} // namespace skerry
