icewright_unit_tests()
icewright_add_subfolders()

add_executable(sweep sweep.c)
target_link_libraries(sweep PRIVATE icewright_test_support)
add_test(NAME sweep COMMAND sweep 2000)

add_executable(prompts prompts.c)
target_link_libraries(prompts PRIVATE icewright_test_support)
add_test(NAME prompts COMMAND prompts)
