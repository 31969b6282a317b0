file(GLOB assets CONFIGURE_DEPENDS */*.css */*.js */*.svg)
add_custom_command(
  OUTPUT assets.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${assets}" -DOUTPUT=assets.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${assets} embed.cmake
  COMMENT "Embedding the docs' styles, scripts and symbols"
  VERBATIM)

icewright_library(icewright_docs .)
target_sources(icewright_docs PRIVATE assets.c)
target_link_libraries(icewright_docs PUBLIC icewright_files icewright_grammar icewright_printed
                      PkgConfig::cjson)
target_link_libraries(icewright_tools INTERFACE icewright_docs)
