# For `./dev site --test`, which first builds what they try.
function(wasm_test name browser)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS wasm SKIP_RETURN_CODE 77 ENVIRONMENT
                       "ICEWRIGHT=$<TARGET_FILE:icewright>;BUILD=${PROJECT_BINARY_DIR};BROWSER=${browser}")
endfunction()

foreach(browser IN ITEMS chromium firefox)
  foreach(name IN ITEMS site keeping)
    wasm_test(${name}_in_${browser} ${browser} node ${name}.test.js)
  endforeach()
endforeach()
wasm_test(npm_package "" node package.test.js)
wasm_test(extension_in_vscode chromium node extension.test.js)
