# One module holds the commands and the server's hall. toolchain.cmake turns this on.
if(NOT WASI)
  return()
endif()

# The stack is as large as a native one, and comes first so that an overflow traps. With -O, clang
# would also run whatever wasm-opt it found.
add_link_options(-O0 -mexec-model=reactor LINKER:--stack-first,-z,stack-size=8388608,--strip-all
                 LINKER:--wrap=__wasilibc_find_relpath,--wrap=access,--wrap=stat,--wrap=localtime_r
                 LINKER:--wrap=poll,--wrap=nanosleep)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(icewright ${sources})
target_link_libraries(icewright PRIVATE icewright_commands PkgConfig::sqlite)

# Of the tests, only this one needs nothing but a C library.
set(tests ${PROJECT_SOURCE_DIR}/tests)
add_executable(test_pinned_games EXCLUDE_FROM_ALL commands.c posix.c ${tests}/engine/test_pinned_games.c
               ${tests}/support/matches.c ${tests}/support/support.c)
target_compile_definitions(test_pinned_games PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_pinned_games PRIVATE icewright_built_in icewright_tools)

set_target_properties(icewright test_pinned_games PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
