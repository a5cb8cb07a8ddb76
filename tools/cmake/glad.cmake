# lib::glad, the OpenGL loader. glad 2 writes it, but needs Python. GLFW's source holds one that glad
# has already written, which serves where glad 2 is not installed.
add_library(lib_glad INTERFACE)
add_library(lib::glad ALIAS lib_glad)
set(glad_dir ${generated}/glad)

find_program(GLAD_PROGRAM glad)
if(GLAD_PROGRAM AND NOT "ALL" IN_LIST CUB3D_FETCH AND NOT "glad" IN_LIST CUB3D_FETCH
   AND NOT EXISTS ${glad_dir}/include/glad/gl.h)
  # glad 1 refuses these arguments.
  execute_process(
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
            --out-path ${glad_dir} c --header-only
    OUTPUT_QUIET ERROR_QUIET)
endif()
if(EXISTS ${glad_dir}/include/glad/gl.h)
  cub_headers(glad ${glad_dir}/include)
else()
  cub_fetch(glfw)
  configure_file(${source}/deps/glad/gl.h ${glad_dir}/fetched/glad/gl.h COPYONLY)
  cub_headers(glad ${glad_dir}/fetched)
endif()
file(CONFIGURE OUTPUT ${glad_dir}/gl.c CONTENT "#define GLAD_GL_IMPLEMENTATION\n#include <glad/gl.h>\n")
cub_compile(glad ${glad_dir}/gl.c)
