# A plain program cannot link sanitized libraries. `./dev package` runs packages.sh, which takes longer.
if(ICEWRIGHT_INSTALL AND NOT ICEWRIGHT_SANITIZE)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR})
endif()
add_library(defaults OBJECT defaults.c) # For the linters. install.sh builds it as a user would.
target_link_libraries(defaults PRIVATE Icewright::icewright)
icewright_script_tests(completion cmake_function)
