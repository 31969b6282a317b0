icewright_library(icewright_lsp .)
target_link_libraries(icewright_lsp PUBLIC PkgConfig::cjson
                      PRIVATE icewright_built_in icewright_docs icewright_files icewright_grammar)
target_link_libraries(icewright_tools INTERFACE icewright_lsp)
