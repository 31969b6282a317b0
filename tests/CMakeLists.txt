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

icewright_unit_tests()
icewright_add_subfolders()

add_executable(sweep sweep.c)
add_executable(secrecy secrecy/decks.c secrecy/main.c secrecy/pairs.c secrecy/players.c secrecy/samples.c)
target_link_libraries(sweep PRIVATE icewright_test_support)
target_link_libraries(secrecy PRIVATE icewright_test_support)

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME cards COMMAND icewright test)
foreach(folder IN ITEMS rules rulings reported examples)
  add_test(NAME ${folder} COMMAND icewright test ${here}/${folder})
endforeach()
add_test(NAME sweep COMMAND sweep 2000)
add_test(NAME secrecy_samples COMMAND secrecy 15 samples)
add_test(NAME secrecy_pairs COMMAND secrecy 50 pairs)
# It runs only code that the samples do, and needs all its games for each kind of pair to come about.
set_tests_properties(secrecy_pairs PROPERTIES DISABLED ${sanitized})
add_test(NAME cli COMMAND ${here}/cli.sh $<TARGET_FILE:icewright>)
add_test(NAME published_decks COMMAND ${here}/published_decks.sh $<TARGET_FILE:icewright>)
set_tests_properties(published_decks PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME manual COMMAND ${here}/manual.sh $<TARGET_FILE:icewright> ${PROJECT_SOURCE_DIR})
if(NOT ICEWRIGHT_SANITIZE) # It makes a build of its own, so once is enough.
  add_test(NAME build COMMAND ${here}/build.sh ${PROJECT_SOURCE_DIR})
endif()
