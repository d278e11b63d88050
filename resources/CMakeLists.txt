skerry_module(kit EXECUTABLE skerry-kit PRIVATE editor::pipeline Qt6::Gui SndFile)

# The starter kit and the project templates lie where an installed Skerry would have them: beside bin/.
set(share ${CMAKE_BINARY_DIR}/share/skerry)
file(GLOB templates CONFIGURE_DEPENDS templates/* kit-data/*)
add_custom_command(
    OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/share.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${share}
    COMMAND skerry-kit ${share}/kit
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/kit-data ${share}/kit
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/templates ${share}/templates
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${CMAKE_SOURCE_DIR}/projects ${share}/samples
    COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/share.stamp
    DEPENDS skerry-kit ${templates}
    COMMENT "Writing the starter kit")
add_custom_target(skerry-share DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/share.stamp)
add_dependencies(skerry skerry-share)
