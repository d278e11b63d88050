#pragma once

namespace skerry {

class MainWindow;

// Each adds its menus to the window, and says what their actions do.
void addFileMenu(MainWindow& window);
void addEditMenus(MainWindow& window);
void addViewMenu(MainWindow& window);
void addToolsMenu(MainWindow& window);
void addGameMenu(MainWindow& window);
void addMainToolBar(MainWindow& window);

} // namespace skerry
