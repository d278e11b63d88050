skerry_module(support WIDGETS PUBLIC editor::ui plugins::builtin::editor Qt6::Test)
target_compile_definitions(skerry-tests-support PRIVATE SKERRY_SOURCE_FOLDER="${CMAKE_SOURCE_DIR}")
set(test_rpath "$ORIGIN/../lib/runtime;$ORIGIN/../lib/editor")

# Each *Test.cpp is one program and one CTest entry, named by its path.
add_custom_target(skerry-test-mocs)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE Test.cpp "" path ${source})
    add_executable(${name} ${source})
    qt_generate_moc(${source} ${name}.moc TARGET ${name})
    add_custom_target(${name}-moc DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
    add_dependencies(skerry-test-mocs ${name}-moc)
    add_dependencies(${name} ${name}-moc skerry)
    target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE tests::support rapidcheck TBB::tbb Sdl)
    skerry_configure_target(${name} WIDGETS)
    # Beside bin/, so that a test finds the starter kit and the programs as they find each other.
    set_target_properties(${name} PROPERTIES
        UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/test-bin INSTALL_RPATH "${test_rpath}")
    add_test(NAME ${path} COMMAND ${name})
    set_tests_properties(${path} PROPERTIES TIMEOUT 300)
endforeach()

skerry_module(benchmarks EXECUTABLE skerry-bench WIDGETS PRIVATE tests::support benchmark::benchmark assimp::assimp RecastDetour TBB::tbb)
add_dependencies(skerry-bench skerry)

get_property(modules GLOBAL PROPERTY SKERRY_MODULES)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} "-DMODULES=${modules}" -DROOT=${CMAKE_SOURCE_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckLayers.cmake)
