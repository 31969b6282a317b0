# The libraries that users link, each static and shared: `icewright-engine`, and `icewright` with all.
if(WASI)
  return()
endif()
icewright_library(icewright_interface .)
target_link_libraries(icewright_interface PUBLIC icewright_shelf icewright_sim icewright_test_runner)

# Joins the headers in one that stands alone.
function(publish_header name)
  set(code "")
  foreach(header IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${header})
    file(READ ${PROJECT_SOURCE_DIR}/${header} part)
    string(REGEX REPLACE "(#(pragma once|include [^\n]*)\n+)+" "\n" part "${part}")
    string(APPEND code "${part}\n")
  endforeach()
  configure_file(header.h.in include/${name} @ONLY)
endfunction()

# The parts are first linked into one object, in which all but the public names can be made local.
# All of WHOLE goes in, and as much of PARTS as that needs.
function(publish_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "ALIAS" "WHOLE;PARTS;NEEDS")
  foreach(list IN ITEMS WHOLE PARTS)
    list(TRANSFORM arg_${list} PREPEND icewright_)
    list(TRANSFORM arg_${list} REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE ${list})
  endforeach()
  if(APPLE) # Its linker searches archives again as needed, and makes hidden names local.
    list(TRANSFORM WHOLE PREPEND "-Wl,-force_load,")
    set(joining COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${name}.o ${WHOLE} ${PARTS})
  else()
    set(joining COMMAND ${CMAKE_LINKER} -r -o ${name}.o --whole-archive ${WHOLE} --no-whole-archive
                        --start-group ${PARTS} --end-group
                COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${name}.o)
  endif()
  add_custom_command(
    OUTPUT ${name}.o ${joining}
    DEPENDS ${arg_WHOLE} ${arg_PARTS}
    COMMENT "Joining the parts of lib${name}"
    VERBATIM)
  add_library(${name}_static STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  add_library(${name}_shared SHARED ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  add_dependencies(${name}_shared ${name}_static) # Or make could join the parts twice at once.
  if(NOT sanitized AND NOT APPLE) # Where it is the default.
    target_link_options(${name}_shared PRIVATE LINKER:--no-undefined)
  endif()

  set(private_libraries -pthread -lm ${Iconv_LIBRARIES})
  foreach(need IN LISTS arg_NEEDS)
    list(APPEND private_libraries ${${need}_LDFLAGS})
  endforeach()
  set(static_alias ${arg_ALIAS})
  set(shared_alias ${arg_ALIAS}_shared)
  foreach(kind IN ITEMS static shared)
    set(target ${name}_${kind})
    add_library(Icewright::${${kind}_alias} ALIAS ${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} EXPORT_NAME ${${kind}_alias} LINKER_LANGUAGE C
                          VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
    target_link_libraries(${target} PRIVATE ${private_libraries})
  endforeach()

  list(JOIN private_libraries " " private_libraries)
  file(RELATIVE_PATH to_includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(library.pc.in ${name}.pc @ONLY)
endfunction()

publish_header(icewright_engine.h interp/support/public.h engine/icewright.h)
publish_library(icewright-engine ALIAS engine WHOLE engine PARTS interp NEEDS cjson expat utf8proc)

set(includes "#include \"icewright_engine.h\"\n\n")
publish_header(icewright.h toolkit/library/library.h)
publish_library(icewright ALIAS icewright WHOLE interface engine
                PARTS shelf sim test_runner mutants docs printed files built_in grammar interp
                NEEDS cjson expat utf8proc libzip)
