# sheen_add_shader(<target> check|link|fold|compile|reflect <source>
#                  [OUTPUT <path>] [EACH <name>=<value>,...] [OPTIONS <option>...])
#
# Adds a target that runs one sheen command for each variant, again whenever a file that it read has
# changed. Sets <target>_OUTPUTS to the files that it writes.
function(sheen_add_shader target command source)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" OUTPUT "EACH;OPTIONS")
  if(NOT TARGET sheen::tool)
    message(FATAL_ERROR "sheen_add_shader needs the sheen command: set SHEEN_BUILD_TOOL to ON")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "sheen_add_shader does not take ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT command STREQUAL "check" AND NOT DEFINED arg_OUTPUT)
    message(FATAL_ERROR "sheen_add_shader needs OUTPUT for ${command}")
  endif()
  cmake_path(ABSOLUTE_PATH source)
  if(command STREQUAL "check")
    list(TRANSFORM arg_EACH REPLACE "^([^=]*)=.*" "-{\\1}" OUTPUT_VARIABLE placeholders)
    string(JOIN "" arg_OUTPUT "${target}" ${placeholders} .checked)
  endif()
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  _sheen_add_variants("${arg_OUTPUT}" "${arg_OPTIONS}" ${arg_EACH})
  add_custom_target(${target} ALL DEPENDS ${_sheen_outputs})
  set(${target}_OUTPUTS ${_sheen_outputs} PARENT_SCOPE)
endfunction()

# Adds a command for each combination of the remaining arguments, and its file to _sheen_outputs.
function(_sheen_add_variants output options)
  set(axes ${ARGN})
  list(POP_FRONT axes axis)
  if(ARGC EQUAL 2)
    _sheen_add_command("${output}" "${options}")
    list(APPEND _sheen_outputs "${output}")
  elseif(axis MATCHES "^([^=]+)=(.+)$")
    set(name "${CMAKE_MATCH_1}")
    string(REPLACE "," ";" values "${CMAKE_MATCH_2}")
    string(FIND "${output}" "{${name}}" found)
    if(found EQUAL -1)
      message(FATAL_ERROR "each variant needs its own file, so put {${name}} in OUTPUT")
    endif()
    foreach(value IN LISTS values)
      string(REPLACE "{${name}}" "${value}" path "${output}")
      set(chosen ${options})
      if(NOT value STREQUAL "unset")
        list(APPEND chosen "--each=${name}=${value}")
      endif()
      _sheen_add_variants("${path}" "${chosen}" ${axes})
    endforeach()
  else()
    message(FATAL_ERROR "EACH takes NAME=V1,V2,..., not ${axis}")
  endif()
  set(_sheen_outputs ${_sheen_outputs} PARENT_SCOPE)
endfunction()

function(_sheen_add_command output options)
  cmake_path(GET output PARENT_PATH folder)
  set(depfile "${output}")
  if(NOT command STREQUAL "check")
    set(depfile "${output}.d")
    list(APPEND options "--output=${output}")
  endif()
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND sheen::tool ${command} ${options} "--depfile=${depfile}" -- "${source}"
    DEPENDS sheen::tool "${source}"
    DEPFILE "${depfile}"
    VERBATIM)
endfunction()
