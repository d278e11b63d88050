# Two precompiled headers serve every target: one for code without widgets and one for code with them.
function(skerry_precompiled_header name)
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE Qt6::Core glm::glm)
    target_precompile_headers(${name} PRIVATE
        <algorithm> <array> <chrono> <functional> <map> <memory> <mutex> <optional> <span> <variant> <vector>
        <glm/glm.hpp> <glm/gtc/quaternion.hpp> <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject>
        <QMap> <QString> ${ARGN})
endfunction()

if(SKERRY_FAST_BUILD)
    skerry_precompiled_header(pch-core)
    skerry_precompiled_header(pch-widgets <QAction> <QApplication> <QBoxLayout> <QMainWindow> <QPainter> <QTreeView>)
    target_link_libraries(pch-widgets PRIVATE Qt6::Widgets)
endif()

# What every target shares. Runs moc on the headers that need it, without AUTOMOC's extra pass over each target.
function(skerry_configure_target name)
    cmake_parse_arguments(ARG "WIDGETS" "" "" ${ARGN})
    target_include_directories(${name} PRIVATE ${CMAKE_SOURCE_DIR})
    set_target_properties(${name} PROPERTIES DEFINE_SYMBOL "")
    if(NOT SKERRY_FAST_BUILD)
        return()
    elseif(ARG_WIDGETS)
        target_precompile_headers(${name} REUSE_FROM pch-widgets)
    else()
        target_precompile_headers(${name} REUSE_FROM pch-core)
    endif()
endfunction()

# skerry_module(<folder> [EXECUTABLE <name>] [WIDGETS] [MOC <header>...] [PUBLIC <link>...] [PRIVATE <link>...])
#
# Makes a target of all the sources in a folder. The library of runtime/core is skerry-runtime-core, and it is
# linked as runtime::core. The link list is the rule for what a folder may include; the "layers" test enforces it.
function(skerry_module folder)
    cmake_parse_arguments(ARG "WIDGETS" "EXECUTABLE" "MOC;PUBLIC;PRIVATE" ${ARGN})
    get_filename_component(path ${folder} ABSOLUTE)
    file(RELATIVE_PATH module ${CMAKE_SOURCE_DIR} ${path})
    file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp)

    if(ARG_EXECUTABLE)
        set(name ${ARG_EXECUTABLE})
        add_executable(${name} ${sources})
        set_source_files_properties(${path}/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/runtime;$ORIGIN/../lib/editor")
    else()
        string(REPLACE / - name skerry-${module})
        string(REPLACE / :: alias ${module})
        add_library(${name} SHARED ${sources})
        add_library(${alias} ALIAS ${name})
        # An export takes all of lib/runtime and nothing of lib/editor.
        if(module MATCHES "(^|/)runtime(/|$)")
            set_target_properties(${name} PROPERTIES
                LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib/runtime INSTALL_RPATH "$ORIGIN")
        else()
            set_target_properties(${name} PROPERTIES
                LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib/editor INSTALL_RPATH "$ORIGIN;$ORIGIN/../runtime")
        endif()
    endif()

    foreach(header ${ARG_MOC})
        qt_wrap_cpp(generated ${path}/${header} TARGET ${name})
    endforeach()
    target_sources(${name} PRIVATE ${generated})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    skerry_configure_target(${name} ${ARGN})

    list(JOIN ARG_PUBLIC " " public)
    list(JOIN ARG_PRIVATE " " private)
    set_property(GLOBAL APPEND PROPERTY SKERRY_MODULES "${module}|${public}|${private}")
endfunction()
