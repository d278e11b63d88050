option(SKERRY_FAST_BUILD "Use precompiled headers and unity builds" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_UNITY_BUILD ${SKERRY_FAST_BUILD})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
    # A fused multiply-add rounds differently, and the simulation must give the same hashes on every CPU.
    -ffp-contract=off
    # Executables too: Qt asks for it, and it lets them share the libraries' precompiled headers.
    -fPIC -fno-semantic-interposition -fvisibility-inlines-hidden)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_BYTEARRAY)

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--no-undefined LINKER:--as-needed)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
# A changed library body does not relink everything above it.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
