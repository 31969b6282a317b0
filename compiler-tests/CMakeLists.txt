icewright_unit_tests()
add_test(NAME explain COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/explain.sh $<TARGET_FILE:icewright>)
