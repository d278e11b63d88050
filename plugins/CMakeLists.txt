# A plugin is a folder with a runtime half and an editor half. Halves never link one another across plugins.
set(builtin_runtime "")
set(builtin_editor "")
function(skerry_plugin name)
    cmake_parse_arguments(ARG "" "" "RUNTIME_LINKS;EDITOR_LINKS;EDITOR_OPTIONS" ${ARGN})
    skerry_module(${name}/runtime PUBLIC runtime::simulation PRIVATE ${ARG_RUNTIME_LINKS})
    set(builtin_runtime ${builtin_runtime} plugins::${name}::runtime PARENT_SCOPE)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/editor)
        skerry_module(${name}/editor ${ARG_EDITOR_OPTIONS} PUBLIC editor::tools plugins::${name}::runtime PRIVATE ${ARG_EDITOR_LINKS})
        set(builtin_editor ${builtin_editor} plugins::${name}::editor PARENT_SCOPE)
    endif()
endfunction()

skerry_plugin(blockout)
skerry_plugin(characters)
skerry_plugin(combat)
skerry_plugin(pickups)
skerry_plugin(rules)
skerry_plugin(spawning)
skerry_plugin(terrain RUNTIME_LINKS Zstd EDITOR_OPTIONS WIDGETS EDITOR_LINKS editor::ui TBB::tbb)

# The list of the plugins above, which only executables link.
skerry_module(builtin/runtime PUBLIC runtime::simulation ${builtin_runtime})
skerry_module(builtin/editor PUBLIC editor::tools plugins::builtin::runtime ${builtin_editor} PRIVATE editor::ui)
