icewright_script_tests(cli fmt many_cards new)
