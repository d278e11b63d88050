#include "plugins/blockout/editor/BlockoutEditor.h"

#include "plugins/blockout/runtime/Blockout.h"

namespace skerry {

void addBlockoutEditor(EditorRegistry& registry)
{
    const auto add = [&](const QString& label, const QString& shape, glm::vec3 size) {
        registry.addToPalette(Text::tr("Blockout"), label, entityWith<Blockout>({{"shape", shape}, {"size", size}}));
    };
    add(Text::tr("Box"), "box", {2, 2, 2});
    add(Text::tr("Floor"), "box", {16, 0.25F, 16});
    add(Text::tr("Wall"), "box", {4, 3, 0.25F});
    add(Text::tr("Ramp"), "ramp", {2, 2, 4});
    add(Text::tr("Stairs"), "stairs", {2, 2, 4});
    add(Text::tr("Cylinder"), "cylinder", {2, 3, 2});
}

} // namespace skerry
