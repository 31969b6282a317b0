icewright_unit_tests()
