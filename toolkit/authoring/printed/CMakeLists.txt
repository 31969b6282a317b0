icewright_library(icewright_printed .)
target_link_libraries(icewright_printed PUBLIC icewright_files icewright_grammar
                      PRIVATE PkgConfig::cjson)
target_link_libraries(icewright_tools INTERFACE icewright_printed)
