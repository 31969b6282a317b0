icewright_unit_tests()

add_executable(planted_mistakes planted_mistakes.c)
target_link_libraries(planted_mistakes PRIVATE icewright_test_support)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME printed_command COMMAND ${here}/command.sh $<TARGET_FILE:icewright>)
add_test(NAME printed_pool COMMAND ${here}/pool.sh $<TARGET_FILE:icewright>)
add_test(NAME printed_sample COMMAND planted_mistakes 5)
set_tests_properties(printed_pool printed_sample PROPERTIES SKIP_RETURN_CODE 77)
