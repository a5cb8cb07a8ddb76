add_library(cub_warnings INTERFACE)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(cub_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${CUB3D_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(cub_warnings INTERFACE -Wno-restrict) # GCC bug 105329: fires in std::string
endif()

# cub_part(NAME USES parts... WITHOUT sources... PUBLIC libraries... PRIVATE libraries...)
# Makes the folder src/NAME the library cub_NAME. A part can include only the parts that it uses:
# each is reached through an include folder that holds a link to it alone.
function(cub_part name)
  cmake_parse_arguments(part "" "" "USES;WITHOUT;PUBLIC;PRIVATE" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(include_folder ${PROJECT_BINARY_DIR}/include/${name}/src)
  file(MAKE_DIRECTORY ${include_folder})
  file(CREATE_LINK ${folder} ${include_folder}/${name} RESULT refusal SYMBOLIC)
  if(refusal) # Windows may allow no links. The same code builds, with the rule unchecked.
    set(include_folder ${PROJECT_SOURCE_DIR}/src)
  endif()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(TRANSFORM part_WITHOUT PREPEND ${folder}/)
  list(REMOVE_ITEM sources ${part_WITHOUT})
  add_library(cub_${name} STATIC ${sources})
  target_include_directories(cub_${name} PUBLIC ${include_folder})
  list(TRANSFORM part_USES PREPEND cub_)
  target_link_libraries(cub_${name}
    PUBLIC ${part_USES} ${part_PUBLIC}
    PRIVATE cub_warnings ${part_PRIVATE})
endfunction()
