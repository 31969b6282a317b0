foreach(subject IN ITEMS compiling games language)
  add_executable(bench_${subject} ${subject}.c)
  target_link_libraries(bench_${subject} PRIVATE icewright_test_support)
endforeach()

foreach(tool IN ITEMS fit habits strength tune)
  add_executable(${tool} ${tool}.c rivals.c)
  target_link_libraries(${tool} PRIVATE icewright_test_support icewright_sim Threads::Threads m ${CMAKE_DL_LIBS})
endforeach()
