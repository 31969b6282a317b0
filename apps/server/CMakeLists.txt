if(NOT ICEWRIGHT_SERVER AND NOT WASI)
  return()
endif()
pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET GLOBAL sqlite3)

icewright_library(icewright_server .)
target_link_libraries(icewright_server PUBLIC icewright_docs icewright_shelf
                      PRIVATE icewright_lsp icewright_scaffold icewright_sim icewright_test_runner
                              PkgConfig::libzip PkgConfig::nettle PkgConfig::sqlite Threads::Threads)
target_link_libraries(icewright_tools INTERFACE icewright_server)

# Each page is `NAME=FILE`: all of apps/web, and what it shares with the card docs.
set(web ${PROJECT_SOURCE_DIR}/apps/web)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${web} ${web}/*.html ${web}/*.css ${web}/*.js ${web}/*.svg)
list(FILTER names EXCLUDE REGEX node_modules)
foreach(name IN LISTS names)
  list(APPEND pages ${name}=${web}/${name})
endforeach()
foreach(name IN ITEMS card.css symbols.svg)
  list(APPEND pages card/${name}=${PROJECT_SOURCE_DIR}/toolkit/docs/card/${name})
endforeach()
list(APPEND pages card/finder.js=${PROJECT_SOURCE_DIR}/toolkit/docs/search/finder.js
                  balance/report.css=${PROJECT_SOURCE_DIR}/toolkit/sim/write/report.css)

find_path(ICEWRIGHT_CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror
          DOC "CodeMirror 5, for the workbench: Debian's libjs-codemirror, or npm's codemirror@5")
if(NOT ICEWRIGHT_CODEMIRROR)
  message(FATAL_ERROR "CodeMirror 5 was not found. Install libjs-codemirror, or set ICEWRIGHT_CODEMIRROR.")
endif()
foreach(file IN ITEMS lib/codemirror.js lib/codemirror.css addon/hint/show-hint.js addon/hint/show-hint.css
                      addon/edit/matchbrackets.js addon/edit/closebrackets.js)
  get_filename_component(name ${file} NAME)
  list(APPEND pages editor/${name}=${ICEWRIGHT_CODEMIRROR}/${file})
endforeach()

find_file(ICEWRIGHT_MARKED marked.min.js PATHS /usr/share/javascript/marked REQUIRED
          DOC "Marked 4, for the manual: Debian's libjs-marked, or npm's marked@4")
list(APPEND pages manual/marked.js=${ICEWRIGHT_MARKED})
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(name IN LISTS names)
  list(APPEND pages ${name}=${PROJECT_SOURCE_DIR}/${name})
endforeach()

if(WASI) # The static site is put together from this list.
  list(JOIN pages "\n" lines)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pages.txt CONTENT "@lines@" @ONLY)
  return()
endif()

list(TRANSFORM pages REPLACE "^[^=]*=" "" OUTPUT_VARIABLE page_files)
add_custom_command(
  OUTPUT pages.c
  COMMAND ${CMAKE_COMMAND} "-DPAGES=${pages}" -DOUTPUT=pages.c -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${page_files} embed.cmake
  COMMENT "Embedding the server's pages"
  VERBATIM)

pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
target_sources(icewright_server PRIVATE pages.c)
target_link_libraries(icewright_server PRIVATE PkgConfig::microhttpd)
