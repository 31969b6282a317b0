icewright_unit_tests()
add_test(NAME test_command COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:icewright>)
add_test(NAME cards_catch_mutants COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pool.sh $<TARGET_FILE:icewright>)
# They compile and play what the other tests do, thousands of times over, so `./dev mutants` runs them.
set_tests_properties(cards_catch_mutants test_english_of_mutants PROPERTIES LABELS mutants)
