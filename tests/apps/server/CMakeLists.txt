if(NOT ICEWRIGHT_SERVER)
  return()
endif()

# Node's own test runner. `./dev test` installs the one package that the browser tests need.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_test(NAME server_${name} COMMAND node ${script})
  set_tests_properties(server_${name} PROPERTIES ENVIRONMENT ICEWRIGHT=$<TARGET_FILE:icewright>)
endforeach()
