set(embed ${PROJECT_SOURCE_DIR}/apps/docs/embed.cmake)
set(style ${CMAKE_CURRENT_SOURCE_DIR}/write/report.css)
add_custom_command(
  OUTPUT style.c
  COMMAND ${CMAKE_COMMAND} -DFILES=${style} -DOUTPUT=style.c -P ${embed}
  DEPENDS ${style} ${embed}
  COMMENT "Embedding the style of balance reports"
  VERBATIM)

icewright_library(icewright_sim .)
target_sources(icewright_sim PRIVATE style.c)
target_link_libraries(icewright_sim PUBLIC icewright_engine
                      PRIVATE icewright_docs PkgConfig::cjson PkgConfig::utf8proc Threads::Threads m)
target_link_libraries(icewright_tools INTERFACE icewright_sim)
