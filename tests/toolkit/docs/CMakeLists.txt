foreach(name IN ITEMS files browser exports)
  add_test(NAME site_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:icewright>)
  set_tests_properties(site_${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
