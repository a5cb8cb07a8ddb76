include(doctest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
if(WIN32)
  list(FILTER support_sources EXCLUDE REGEX "/(process|display).cpp$")
endif()
add_library(test_support STATIC ${support_sources})
# The tools below have their own main function.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
  PUBLIC cub_compare cub_formats cub_generate cub_gpu cub_replay cub_warnings lib::doctest)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:cub3D>")
target_compile_options(test_support PUBLIC -O0) # Tests spend their time in the product.

set(sanitized 0)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(sanitized 1)
  # LeakSanitizer guesses the size of a loaded library's thread-local storage, and can crash on it.
  set(environment ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:excuse_driver>" ENVIRONMENT_MODIFICATION
    "ASAN_OPTIONS=set:verify_asan_link_order=0:intercept_tls_get_addr=0")
endif()

add_custom_target(tests)

# Makes a folder one program, and each of its cases one test.
function(cub_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix_[^/]*$")
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  add_dependencies(${name}_tests cub3D ${preloads})
  add_dependencies(tests ${name}_tests)
  cub_windows_resources(${name}_tests)
  if(CMAKE_CROSSCOMPILING) # Its cases cannot be listed here.
    return()
  endif()
  # A name that doctest could not find again would otherwise pass, having run nothing.
  doctest_discover_tests(${name}_tests TEST_PREFIX ${name}/
    PROPERTIES TIMEOUT 1200 FAIL_REGULAR_EXPRESSION "test cases: +0 " ${environment})
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(preloads excuse_driver pretend_gamepad)
  if(CUB3D_EGL)
    list(APPEND preloads pretend_gpu)
  endif()
  foreach(preload IN LISTS preloads)
    add_library(${preload} MODULE support/preload/${preload}.cpp)
    target_compile_options(${preload} PRIVATE -fno-sanitize=all)
    target_link_options(${preload} PRIVATE -fno-sanitize=all)
  endforeach()
endif()

cub_tests(core cub_config)
cub_tests(world)
cub_tests(game cub_campaign)

# With every header in one file, two that define the same name do not compile.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
  ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(TRANSFORM headers REPLACE "^(.+)$" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE
  cub_cli cub_warnings lib::cli11 lib::json lib::imgui lib::openal)

add_test(NAME "core/a part may include only the parts that it names"
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src/game/replay -DUSES=simulation
          -P ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
set_tests_properties("core/a part may include only the parts that it names" PROPERTIES
  PASS_REGULAR_EXPRESSION "replay[ \n]+does[ \n]+not[ \n]+list[ \n]+base")

add_subdirectory(fuzz)

add_executable(renew_goldens golden/renew.cpp)
target_link_libraries(renew_goldens PRIVATE test_support)

if(WIN32) # The rest start other programs, as POSIX does.
  return()
endif()

# C libraries round these functions differently.
add_test(NAME "game/the rules call no function that differs between C libraries"
  COMMAND ${CMAKE_NM} -u $<TARGET_FILE:cub_simulation> $<TARGET_FILE:cub_replay> $<TARGET_FILE:cub_formats>)
set_tests_properties("game/the rules call no function that differs between C libraries" PROPERTIES
  FAIL_REGULAR_EXPRESSION "[ \n]_?(a?(sin|cos|tan)h?|sincos|atan2|exp2?|log(2|10)?|pow|hypot|cbrt)[fl]?\n")

add_test(NAME "tools/each package manager is asked only for what it offers"
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/managers)

file(GLOB sweep_sources CONFIGURE_DEPENDS verify/sweep/*.cpp)
list(FILTER sweep_sources EXCLUDE REGEX "/main.cpp$")
add_library(test_sweep STATIC ${sweep_sources})
target_link_libraries(test_sweep PUBLIC test_support)
add_executable(sweep_maps verify/sweep/main.cpp)
target_link_libraries(sweep_maps PRIVATE test_sweep cub_commands lib::cli11)
add_dependencies(sweep_maps cub3D)

cub_tests(render)
cub_tests(verify test_sweep)

if(NOT CUB3D_EGL OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux") # The rest need Xvfb, /proc and the like.
  return()
endif()

cub_tests(app cub_commands cub_hot_reload cub_ui lib::imgui)
cub_tests(app/audio cub_audio lib::openal)
cub_tests(app/commands lib::json)
target_compile_definitions(commands_tests PRIVATE PRETEND_GPU="$<TARGET_FILE:pretend_gpu>")
cub_tests(app/window cub_window lib::json)
target_compile_definitions(window_tests PRIVATE
  SANITIZED=${sanitized} PRETEND_GAMEPAD="$<TARGET_FILE:pretend_gamepad>")

# It drives the program as the tests do, and so is built with them.
file(GLOB benchmark_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/benchmark/*.cpp)
add_executable(benchmark ${benchmark_sources})
target_link_libraries(benchmark PRIVATE test_support cub_campaign lib::cli11 lib::json)
add_dependencies(benchmark cub3D)
