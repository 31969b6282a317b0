icewright_script_tests(cli fmt new)
