pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET GLOBAL cmocka)

icewright_library(icewright_test_support support)
target_compile_definitions(icewright_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(icewright_test_support PUBLIC icewright_built_in icewright_files
                      icewright_grammar icewright_tools PkgConfig::cmocka)

# Makes a test of each test_*.c in the calling folder.
function(icewright_unit_tests)
  file(GLOB sources CONFIGURE_DEPENDS test_*.c)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE icewright_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

# Makes a test of each script, which is given the program. Either kind is skipped if it ends with 77.
function(icewright_script_tests)
  foreach(name IN LISTS ARGN)
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:icewright>)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

icewright_add_subfolders()
