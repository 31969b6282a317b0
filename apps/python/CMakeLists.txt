# The package, ready to import from this folder of the build. pip comes here through building.py.
if(NOT ICEWRIGHT_PYTHON)
  return()
endif()
set(Python3_EXECUTABLE ${ICEWRIGHT_PYTHON})
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

set(include ${PROJECT_BINARY_DIR}/toolkit/library/include)
set(headers ${include}/icewright_engine.h ${include}/icewright.h)
add_custom_command(
  OUTPUT native.c
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/bindings.py native.c ${headers}
  DEPENDS bindings.py ${headers}
  COMMENT "Writing the bindings for Python"
  VERBATIM)

set(package ${CMAKE_CURRENT_BINARY_DIR}/icewright)
Python3_add_library(icewright_python MODULE native.c guard.c)
set_source_files_properties(native.c PROPERTIES COMPILE_OPTIONS -w)
target_link_libraries(icewright_python PRIVATE icewright_static)
set_target_properties(icewright_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY ${package})

file(MAKE_DIRECTORY ${package})
file(GLOB modules CONFIGURE_DEPENDS icewright/*.py)
foreach(module IN LISTS modules)
  cmake_path(GET module FILENAME name)
  file(CREATE_LINK ${module} ${package}/${name} SYMBOLIC)
endforeach()
