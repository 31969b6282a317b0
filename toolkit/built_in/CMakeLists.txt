if(CMAKE_CROSSCOMPILING) # Bytecode is the same for any machine.
  set(ICEWRIGHT_BUILT_IN "" CACHE FILEPATH "The built_in.c of a native build")
  add_library(icewright_built_in STATIC ${ICEWRIGHT_BUILT_IN})
  return()
endif()

add_executable(icewright-embed main.c)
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
