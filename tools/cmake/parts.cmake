add_library(cub_warnings INTERFACE)
target_compile_options(cub_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  -Wno-missing-field-initializers $<$<BOOL:${CUB3D_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang) # Older releases of doctest set these off.
  target_compile_options(cub_warnings INTERFACE -Wno-c2y-extensions "-Wno-#warnings")
endif()

# The sources of a target are compiled as one file, so that library headers are parsed once.
option(CMAKE_UNITY_BUILD "Compile each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# cub_part(LAYER/NAME USES parts... WITHOUT sources... PUBLIC libraries... PRIVATE libraries...)
# Makes the folder src/LAYER/NAME the library cub_NAME. The build fails if it includes a header of a
# part that USES does not name. Those parts must be declared first, so there can be no cycle.
function(cub_part path)
  cmake_parse_arguments(part "" "" "USES;WITHOUT;PUBLIC;PRIVATE" ${ARGN})
  cmake_path(GET path FILENAME name)
  set(folder ${PROJECT_SOURCE_DIR}/src/${path})
  foreach(used IN LISTS part_USES)
    if(NOT TARGET cub_${used})
      message(FATAL_ERROR "${path} uses ${used}, which is not declared before it")
    endif()
  endforeach()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.[ch]pp)
  set(include_check ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT ${name}.includes-checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DUSES=${part_USES}" -P ${include_check}
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.includes-checked
    DEPENDS ${sources} ${include_check}
    COMMENT "Checking the includes of ${path}"
    VERBATIM)

  list(TRANSFORM part_WITHOUT PREPEND ${folder}/)
  list(REMOVE_ITEM sources ${part_WITHOUT})
  add_library(cub_${name} STATIC ${sources} ${name}.includes-checked)
  target_include_directories(cub_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  list(TRANSFORM part_USES PREPEND cub_)
  target_link_libraries(cub_${name}
    PUBLIC ${part_USES} ${part_PUBLIC}
    PRIVATE cub_warnings ${part_PRIVATE})
endfunction()

# On Windows, gives a program its icon and the manifest that makes its paths UTF-8.
function(cub_windows_resources target)
  if(WIN32)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tools/packaging/windows.rc)
  endif()
endfunction()
