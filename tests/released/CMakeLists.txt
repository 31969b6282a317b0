add_test(NAME released COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/released.sh $<TARGET_FILE:icewright>)
