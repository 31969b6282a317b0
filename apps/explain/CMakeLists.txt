# The manual's page on errors is built in, so that `icewright explain` says just what it does.
set(page ${PROJECT_SOURCE_DIR}/docs/errors.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT errors_page.c CONTENT "const unsigned char ERRORS_PAGE[] = {@bytes@ 0};\n" @ONLY)

add_library(icewright_explain STATIC explanations.c ${CMAKE_CURRENT_BINARY_DIR}/errors_page.c)
target_link_libraries(icewright_explain PUBLIC icewright_interp)
target_link_libraries(icewright_tools INTERFACE icewright_explain)
