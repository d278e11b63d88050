skerry_module(importer EXECUTABLE skerry-importer PRIVATE editor::pipeline Qt6::Gui assimp::assimp)
skerry_module(pipeline PUBLIC runtime::simulation PRIVATE Qt6::Gui TBB::tbb MeshOptimizer SndFile)
skerry_module(document MOC AssetEdits.h AssetWatcher.h Document.h JobQueue.h Recovery.h Workbench.h PUBLIC editor::pipeline Qt6::Gui)
skerry_module(tools PUBLIC editor::document)
skerry_module(ui WIDGETS MOC AssetList.h AssetTasks.h MainWindow.h PlayController.h Viewport.h PUBLIC editor::tools runtime::host Qt6::Widgets)
skerry_module(cli PUBLIC editor::document PRIVATE editor::tools runtime::host)
skerry_module(app EXECUTABLE skerry WIDGETS PRIVATE editor::cli editor::ui plugins::builtin::editor)
add_dependencies(skerry skerry-importer skerry-player)

file(GLOB icons CONFIGURE_DEPENDS ${CMAKE_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(skerry-editor-ui icons PREFIX /skerry BASE ${CMAKE_SOURCE_DIR}/resources
    FILES ${icons} ${CMAKE_SOURCE_DIR}/resources/editor.qss)
