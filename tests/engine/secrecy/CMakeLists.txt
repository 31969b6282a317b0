add_executable(secrecy decks.c main.c pairs.c players.c samples.c)
target_link_libraries(secrecy PRIVATE icewright_test_support)
add_test(NAME secrecy_samples COMMAND secrecy 15 samples)
add_test(NAME secrecy_pairs COMMAND secrecy 50 pairs)
# It runs only code that the samples do, and needs all its games for each kind of pair to come about.
set_tests_properties(secrecy_pairs PROPERTIES DISABLED ${sanitized})
