foreach(subject IN ITEMS compiling games language)
  add_executable(bench_${subject} ${subject}.c)
  target_link_libraries(bench_${subject} PRIVATE icewright_test_support)
endforeach()

add_executable(fit fit.c)
target_link_libraries(fit PRIVATE icewright_test_support m)
