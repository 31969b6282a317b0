# A sanitizer has an allocator of its own, and cannot start under a cap on memory.
if(ICEWRIGHT_SANITIZE)
  return()
endif()

add_library(failing_allocator MODULE failing_allocator.c)
set_target_properties(failing_allocator PROPERTIES C_VISIBILITY_PRESET default)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME no_memory COMMAND ${here}/no_memory.sh $<TARGET_FILE:icewright> $<TARGET_FILE:failing_allocator>)
add_test(NAME full_disk COMMAND ${here}/full_disk.sh $<TARGET_FILE:icewright>)
add_test(NAME past_limits COMMAND ${here}/past_limits.sh $<TARGET_FILE:icewright> $<TARGET_FILE:test_limits>)
add_test(NAME overwriting COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/overwriting.sh $<TARGET_FILE:icewright>)
