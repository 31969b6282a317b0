# Building files into the program. Included, this gives icewright_embed(); that runs it as a script.

# Gives a file's bytes as a string of C.
function(icewright_read_as_string file variable)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  set(${variable} "\"${bytes}\"" PARENT_SCOPE)
endfunction()

# Adds each file to the target as a string: card.css becomes CARD_CSS.
function(icewright_embed target)
  add_custom_command(
    OUTPUT embedded.c
    COMMAND ${CMAKE_COMMAND} "-DEMBED=${ARGN}" -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding the files of ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE embedded.c)
endfunction()

if(CMAKE_SCRIPT_MODE_FILE AND EMBED)
  file(WRITE embedded.c "")
  foreach(file IN LISTS EMBED)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} name)
    string(TOUPPER ${name} name)
    icewright_read_as_string(${file} contents)
    file(APPEND embedded.c "const char ${name}[] = ${contents};\n")
  endforeach()
endif()
