icewright_unit_tests()

foreach(script IN ITEMS fmt neovim)
  add_test(NAME ${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:icewright>)
  set_tests_properties(${script} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
