icewright_unit_tests()
icewright_script_tests(neovim)
