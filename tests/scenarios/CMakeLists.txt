add_test(NAME cards COMMAND icewright test)
foreach(folder IN ITEMS rules rulings reported examples)
  add_test(NAME ${folder} COMMAND icewright test ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
endforeach()
