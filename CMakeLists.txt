cmake_minimum_required(VERSION 3.25)

include(cmake/Launchers.cmake)
project(Skerry VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

enable_testing()
add_subdirectory(runtime)
add_subdirectory(editor)
add_subdirectory(plugins)
add_subdirectory(resources)
add_subdirectory(tests)
