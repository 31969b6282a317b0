# The manual's page on errors is built in, so that `icewright explain` says just what it does.
icewright_library(icewright_explain .)
icewright_embed(icewright_explain ${PROJECT_SOURCE_DIR}/docs/errors.md)
target_link_libraries(icewright_explain PUBLIC icewright_interp)
target_link_libraries(icewright_tools INTERFACE icewright_explain)
