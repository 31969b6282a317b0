add_library(icewright_rivals STATIC equations.c rivals.c)
target_link_libraries(icewright_rivals PUBLIC icewright_test_support Threads::Threads)

foreach(subject IN ITEMS compiling games language)
  add_executable(bench_${subject} ${subject}.c)
  target_link_libraries(bench_${subject} PRIVATE icewright_rivals)
endforeach()

foreach(tool IN ITEMS fit habits strength train tune)
  add_executable(${tool} ${tool}.c)
  target_link_libraries(${tool} PRIVATE icewright_rivals icewright_sim m ${CMAKE_DL_LIBS})
endforeach()
