find_package(doctest REQUIRED)
include(doctest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
# The tools below have their own main function.
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
  PUBLIC cub_compare cub_formats cub_generate cub_gpu cub_replay cub_warnings doctest::doctest)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:cub3D>")
if(NOT MSVC)
  target_compile_options(test_support PUBLIC -O0) # Tests spend their time in the product.
endif()

foreach(preloaded keep_loaded pretend_gpu)
  add_library(${preloaded} MODULE support/preload/${preloaded}.cpp)
  target_compile_options(${preloaded} PRIVATE -fno-sanitize=all)
  target_link_options(${preloaded} PRIVATE -fno-sanitize=all)
endforeach()

set(sanitized 0)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(sanitized 1)
  # LeakSanitizer guesses the size of a loaded library's thread-local storage, and can crash on it.
  set(environment ENVIRONMENT "LD_PRELOAD=$<TARGET_FILE:keep_loaded>" ENVIRONMENT_MODIFICATION
    "ASAN_OPTIONS=set:verify_asan_link_order=0:intercept_tls_get_addr=0")
endif()

add_custom_target(tests)

# Makes a folder one program, and each of its cases one test.
function(cub_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  add_dependencies(${name}_tests cub3D keep_loaded)
  add_dependencies(tests ${name}_tests)
  # A name that doctest could not find again would otherwise pass, having run nothing.
  doctest_discover_tests(${name}_tests TEST_PREFIX ${name}/
    PROPERTIES TIMEOUT 1200 FAIL_REGULAR_EXPRESSION "test cases: +0 " ${environment})
endfunction()

cub_tests(core cub_config)
cub_tests(world)
cub_tests(game cub_campaign)
cub_tests(render)
cub_tests(verify test_sweep)
cub_tests(app cub_hot_reload cub_ui PkgConfig::imgui)
cub_tests(app/audio cub_audio PkgConfig::openal)
cub_tests(app/commands nlohmann_json::nlohmann_json)
target_compile_definitions(commands_tests PRIVATE PRETEND_GPU="$<TARGET_FILE:pretend_gpu>")
add_dependencies(commands_tests pretend_gpu)
cub_tests(app/window cub_window nlohmann_json::nlohmann_json)
target_compile_definitions(window_tests PRIVATE SANITIZED=${sanitized})

file(GLOB sweep_sources CONFIGURE_DEPENDS verify/sweep/*.cpp)
list(FILTER sweep_sources EXCLUDE REGEX "/main.cpp$")
add_library(test_sweep STATIC ${sweep_sources})
target_link_libraries(test_sweep PUBLIC test_support)
add_executable(sweep_maps verify/sweep/main.cpp)
target_link_libraries(sweep_maps PRIVATE test_sweep cub_commands CLI11::CLI11)
add_dependencies(sweep_maps cub3D)

add_executable(renew_goldens golden/renew.cpp)
target_link_libraries(renew_goldens PRIVATE test_support)

# With every header in one file, two that define the same name do not compile.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src
  ${PROJECT_SOURCE_DIR}/src/*.hpp)
list(TRANSFORM headers REPLACE "^(.+)$" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE
  cub_cli cub_warnings CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::imgui PkgConfig::openal)

add_test(NAME "core/a part may include only the parts that it names"
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/src/game/replay -DUSES=simulation
          -P ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
set_tests_properties("core/a part may include only the parts that it names" PROPERTIES
  PASS_REGULAR_EXPRESSION "replay[ \n]+does[ \n]+not[ \n]+list[ \n]+base")

add_subdirectory(fuzz)

# It drives the program as the tests do, and so is built with them.
file(GLOB benchmark_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/benchmark/*.cpp)
add_executable(benchmark ${benchmark_sources})
target_link_libraries(benchmark PRIVATE
  test_support cub_campaign CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(benchmark cub3D)
