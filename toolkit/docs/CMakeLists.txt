file(GLOB assets CONFIGURE_DEPENDS */*.css */*.js */*.svg)
icewright_library(icewright_docs .)
icewright_embed(icewright_docs ${assets})
target_link_libraries(icewright_docs PUBLIC icewright_files icewright_grammar icewright_printed
                      icewright_shelf PkgConfig::cjson PRIVATE PkgConfig::utf8proc)
target_link_libraries(icewright_tools INTERFACE icewright_docs)
