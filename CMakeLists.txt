cmake_minimum_required(VERSION 4.4)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The oldest macOS to run on")
project(cub3D VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Grid raycaster and first-person game")

include(tools/cmake/compilers.cmake)

option(CUB3D_TESTS "Build the tests" ON)
option(CUB3D_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_C_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scanner is often not installed.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(MINGW)
  add_link_options(-static) # The program then needs no DLL that Windows lacks.
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base folder, one checkout's objects also serve another.
  set(CMAKE_CXX_COMPILER_LAUNCHER
    ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

include(tools/cmake/dependencies.cmake)
include(tools/cmake/parts.cmake)

add_subdirectory(src)
add_subdirectory(tools)
add_subdirectory(tools/packaging)
if(CUB3D_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
