icewright_library(icewright_sim .)
icewright_embed(icewright_sim ${CMAKE_CURRENT_SOURCE_DIR}/write/report.css)
target_link_libraries(icewright_sim PUBLIC icewright_engine
                      PRIVATE icewright_docs PkgConfig::cjson PkgConfig::utf8proc Threads::Threads m)
target_link_libraries(icewright_tools INTERFACE icewright_sim)
