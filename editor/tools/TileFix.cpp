#include "editor/tools/TileFix.h"

#include "editor/document/Transaction.h"
#include "editor/document/Workbench.h"

namespace skerry {

namespace {

void discardTile(const Problem& problem, Workbench& bench, QWidget* /*window*/)
{
    if (!bench.document().level().entities.contains(problem.entity))
        return;
    Transaction transaction(bench.document(), Text::tr("Discard Tile"));
    transaction.setTiles(problem.entity, {{problem.subject, {}}});
    transaction.commit();
}

} // namespace

FixEntry discardTileFix()
{
    return {Text::tr("Discard the Tile"), discardTile};
}

} // namespace skerry
