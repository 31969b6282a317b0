include(cmake/embed.cmake)

icewright_library(icewright_files files)
target_link_libraries(icewright_files PUBLIC icewright_interp PRIVATE PkgConfig::libzip Threads::Threads)

add_executable(icewright-embed embed/main.c)
target_link_libraries(icewright-embed PRIVATE icewright_files icewright_grammar)

# Editing a card reruns this one command, compiles its one output, and links.
file(GLOB_RECURSE card_files CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/cards.dsl/*.card ${PROJECT_SOURCE_DIR}/cards.dsl/*.deck
     ${PROJECT_SOURCE_DIR}/cards.dsl/*.json ${PROJECT_SOURCE_DIR}/cards.dsl/*.template
     ${PROJECT_SOURCE_DIR}/cards.dsl/*.zip)
set(card_list ${CMAKE_CURRENT_BINARY_DIR}/card_files.txt) # It changes when a file is removed.
file(CONFIGURE OUTPUT ${card_list} CONTENT "@card_files@" @ONLY)
add_custom_command(
  OUTPUT built_in.c
  COMMAND icewright-embed cards.dsl ${CMAKE_CURRENT_BINARY_DIR}/built_in.c
  DEPENDS icewright-embed ${card_files} ${card_list}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Checking and compiling cards.dsl")
add_library(icewright_built_in STATIC built_in.c)

# The other front ends build themselves, and join this.
add_library(icewright_tools INTERFACE)
icewright_add_subfolders()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
if(NOT ICEWRIGHT_SERVER)
  list(FILTER cli_sources EXCLUDE REGEX "/serve\\.c$")
endif()
add_executable(icewright ${cli_sources})
add_executable(Icewright::program ALIAS icewright)
target_compile_definitions(icewright PRIVATE HAS_SERVER=$<BOOL:${ICEWRIGHT_SERVER}>)
target_link_libraries(icewright PRIVATE icewright_built_in icewright_files icewright_grammar
                      icewright_tools)
set_target_properties(icewright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
