foreach(name IN ITEMS sets new cmake_function)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:icewright>)
endforeach()
