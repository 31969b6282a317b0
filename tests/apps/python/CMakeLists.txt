# An interpreter cannot load a sanitized library.
if(NOT ICEWRIGHT_PYTHON OR ICEWRIGHT_SANITIZE)
  return()
endif()

add_test(NAME python COMMAND ${ICEWRIGHT_PYTHON} -B -m pytest --quiet -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python PROPERTIES ENVIRONMENT
                     "PYTHONPATH=${PROJECT_BINARY_DIR}/apps/python;ICEWRIGHT=$<TARGET_FILE:icewright>")
