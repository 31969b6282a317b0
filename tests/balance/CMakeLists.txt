icewright_unit_tests()
add_test(NAME balance COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/balance.sh $<TARGET_FILE:icewright>)
