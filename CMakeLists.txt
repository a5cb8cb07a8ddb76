cmake_minimum_required(VERSION 3.22)
project(cub3D VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Grid raycaster and first-person game")

option(CUB3D_TESTS "Build the tests" ON)
option(CUB3D_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(MSVC)
  add_compile_options(/utf-8)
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
