if(NOT ICEWRIGHT_SERVER)
  return()
endif()

# Node's own test runner. `./dev` installs the packages that the browser tests need.
function(server_test name script browser)
  add_test(NAME ${name} COMMAND node ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
                       "ICEWRIGHT=$<TARGET_FILE:icewright>;PROMPTS=$<TARGET_FILE:prompts>;BROWSER=${browser}")
endfunction()

# The long ones are for `./dev browsers`.
set(long designing editing network prompts screens search whole_games)
set(in_firefox_too meaning network whole_games)

file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  server_test(server_${name} ${script} chromium)
  if(name IN_LIST long)
    set_tests_properties(server_${name} PROPERTIES LABELS browsers)
  endif()
  if(name IN_LIST in_firefox_too)
    server_test(firefox_${name} ${script} firefox)
    set_tests_properties(firefox_${name} PROPERTIES LABELS browsers)
  endif()
endforeach()
