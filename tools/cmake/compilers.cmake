# Stops with a plain message, where an old compiler would print pages of errors.
set(oldest_GNU 16)
set(oldest_Clang 22)
if(MINGW)
  set(oldest_GNU 15) # Packaged cross compilers are a release behind.
endif()
if(MSVC OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "cub3D needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, or a later one, but "
    "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
    "Install one, set CC and CXX to it, and delete ${PROJECT_BINARY_DIR}.")
endif()
