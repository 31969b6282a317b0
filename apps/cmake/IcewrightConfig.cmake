# Gives Icewright::icewright and Icewright::engine, each also with `_shared`; Icewright::program; and
# icewright_add_cards().
include("${CMAKE_CURRENT_LIST_DIR}/IcewrightTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/IcewrightCards.cmake")
