find_program(CCACHE ccache)
if(CCACHE)
    # Without this sloppiness nothing that uses a precompiled header is cached; the base folder lets clones share.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
