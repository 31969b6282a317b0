pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)

# Each page is `NAME=FILE`: all of apps/web, and what it shares with the card docs.
set(web ${PROJECT_SOURCE_DIR}/apps/web)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${web} ${web}/*.html ${web}/*.css ${web}/*.js ${web}/*.svg)
list(FILTER names EXCLUDE REGEX node_modules)
foreach(name IN LISTS names)
  list(APPEND pages ${name}=${web}/${name})
endforeach()
foreach(name IN ITEMS card.css fit.js symbols.svg)
  list(APPEND pages card/${name}=${PROJECT_SOURCE_DIR}/apps/docs/card/${name})
endforeach()
include(workbench/editor.cmake)

list(TRANSFORM pages REPLACE "^[^=]*=" "" OUTPUT_VARIABLE page_files)
add_custom_command(
  OUTPUT pages.c
  COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=pages.c -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${page_files} embed.cmake
  COMMENT "Embedding the server's pages"
  VERBATIM)

icewright_library(icewright_server .)
target_sources(icewright_server PRIVATE pages.c)
target_link_libraries(icewright_server PUBLIC icewright_docs icewright_shelf
                      PRIVATE PkgConfig::microhttpd PkgConfig::sqlite Threads::Threads)
target_link_libraries(icewright_tools INTERFACE icewright_server)
include(workbench/libraries.cmake)
