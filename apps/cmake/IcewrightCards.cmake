# icewright_add_cards(<target> PATHS <path>... [OUTPUT <file>] [AGAINST <data>] [TEST])
#
# Adds a target, built by default, that checks the cards at the paths and compiles them with the
# built-in ones to a bytecode file: <target>.iwb in the current build folder unless OUTPUT says
# otherwise. Its path is the target's ICEWRIGHT_BYTECODE property. AGAINST also compares the cards
# with NetrunnerDB's data, and TEST runs their tests. Any mistake fails the build.
#
# The compiler is the one that came with Icewright's package or project, or else the program on the
# path; set ICEWRIGHT_EXECUTABLE to choose another.
include_guard(GLOBAL)

function(icewright_add_cards target)
  cmake_parse_arguments(PARSE_ARGV 1 arg TEST "OUTPUT;AGAINST" PATHS)
  if(NOT arg_PATHS OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: icewright_add_cards(<target> PATHS <path>... "
                        "[OUTPUT <file>] [AGAINST <data>] [TEST])")
  endif()
  if(TARGET Icewright::program AND NOT ICEWRIGHT_EXECUTABLE)
    set(compiler Icewright::program)
  else()
    find_program(ICEWRIGHT_EXECUTABLE icewright REQUIRED)
    set(compiler ${ICEWRIGHT_EXECUTABLE})
  endif()

  set(paths "")
  set(inputs "")
  foreach(path IN LISTS arg_PATHS)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    list(APPEND paths ${path})
    _icewright_add_inputs(${path} "*.card")
  endforeach()

  set(checks "")
  if(arg_AGAINST)
    cmake_path(ABSOLUTE_PATH arg_AGAINST NORMALIZE)
    _icewright_add_inputs(${arg_AGAINST} "*.json")
    list(APPEND checks COMMAND ${compiler} check ${paths} --against ${arg_AGAINST})
  endif()
  if(arg_TEST)
    list(APPEND checks COMMAND ${compiler} test ${paths})
  endif()

  if(NOT arg_OUTPUT)
    set(arg_OUTPUT ${target}.iwb)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  set(input_list ${CMAKE_CURRENT_BINARY_DIR}/${target}.inputs) # It changes when a file is removed.
  file(CONFIGURE OUTPUT ${input_list} CONTENT "@inputs@" @ONLY)
  add_custom_command(
    OUTPUT ${arg_OUTPUT}
    ${checks}
    COMMAND ${compiler} compile ${paths} -o ${arg_OUTPUT}
    DEPENDS ${compiler} ${inputs} ${input_list}
    COMMENT "Checking and compiling the cards of ${target}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS ${arg_OUTPUT})
  set_property(TARGET ${target} PROPERTY ICEWRIGHT_BYTECODE ${arg_OUTPUT})
endfunction()

# Adds a file, or those under a folder that fit the pattern, to the caller's `inputs`.
function(_icewright_add_inputs path pattern)
  set(found ${path})
  if(IS_DIRECTORY ${path})
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${path}/${pattern})
  endif()
  set(inputs ${inputs} ${found} PARENT_SCOPE)
endfunction()
