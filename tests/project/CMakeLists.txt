set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME manual COMMAND ${here}/manual.sh $<TARGET_FILE:icewright> ${PROJECT_SOURCE_DIR})
if(NOT ICEWRIGHT_SANITIZE) # It makes a build of its own, so once is enough.
  add_test(NAME build COMMAND ${here}/build.sh ${PROJECT_SOURCE_DIR})
endif()
