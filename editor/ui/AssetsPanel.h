#pragma once

#include "editor/document/Workbench.h"

#include <QTreeWidget>

namespace skerry {

/// The project's assets and the starter kit. Activating one asks for it to be placed.
class AssetsPanel : public QTreeWidget {
public:
    AssetsPanel(const Workbench& bench, const std::function<void(const AssetReference&)>& place);

    void refresh();

private:
    const Workbench& m_bench;
    std::vector<AssetReference> m_listed;
};

} // namespace skerry
