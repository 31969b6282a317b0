icewright_unit_tests()
add_test(NAME test_command COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:icewright>)
add_test(NAME cards_catch_mutants COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pool.sh $<TARGET_FILE:icewright>)
# It plays what the other tests play, thousands of times over.
set_tests_properties(cards_catch_mutants PROPERTIES DISABLED ${sanitized})
