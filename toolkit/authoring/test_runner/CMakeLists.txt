icewright_library(icewright_test_runner .)
target_link_libraries(icewright_test_runner PUBLIC icewright_engine icewright_mutants
                      PRIVATE Threads::Threads)
target_link_libraries(icewright_tools INTERFACE icewright_test_runner)
