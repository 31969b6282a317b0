set(generated ${CMAKE_CURRENT_BINARY_DIR})
bison_target(parser syntax/parser.y ${generated}/parser.c DEFINES_FILE ${generated}/parser.h
             COMPILE_FLAGS "-Wall -Wno-yacc -Werror=conflicts-sr -Werror=conflicts-rr")
flex_target(lexer syntax/lexer.l ${generated}/lexer.c)
add_flex_bison_dependency(lexer parser)

icewright_library(icewright_grammar .)
target_sources(icewright_grammar PRIVATE ${BISON_parser_OUTPUTS} ${FLEX_lexer_OUTPUTS})
target_include_directories(icewright_grammar PRIVATE ${generated})
target_link_libraries(icewright_grammar PUBLIC icewright_interp PRIVATE PkgConfig::utf8proc)
set_source_files_properties(${FLEX_lexer_OUTPUTS} PROPERTIES COMPILE_OPTIONS -Wno-missing-prototypes)
