find_package(doctest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
  PUBLIC cub_compare cub_formats cub_game cub_generate cub_gpu cub_warnings doctest::doctest)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:cub3D>")
if(NOT MSVC)
  target_compile_options(test_support PUBLIC -O0) # Tests spend their time in the product.
endif()

foreach(preloaded keep_loaded pretend_gpu)
  add_library(${preloaded} MODULE ${preloaded}.cpp)
  target_compile_options(${preloaded} PRIVATE -fno-sanitize=all)
  target_link_options(${preloaded} PRIVATE -fno-sanitize=all)
endforeach()

# Each folder is one program: units need no GL, gpu needs EGL, program and window run cub3D.
function(cub_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
  add_dependencies(${folder}_tests cub3D)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 1200)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT
      "LD_PRELOAD=$<TARGET_FILE:keep_loaded>;ASAN_OPTIONS=verify_asan_link_order=0")
  endif()
endfunction()

cub_tests(unit cub_campaign cub_controls cub_generate cub_shader)
cub_tests(gpu cub_generate cub_live)
cub_tests(program nlohmann_json::nlohmann_json)
target_compile_definitions(program_tests PRIVATE PRETEND_GPU="$<TARGET_FILE:pretend_gpu>")
add_dependencies(program_tests pretend_gpu)
cub_tests(window cub_window nlohmann_json::nlohmann_json)

# Sound needs neither cub3D nor a display.
file(GLOB audio_sources CONFIGURE_DEPENDS audio/*.cpp)
add_executable(audio_tests ${audio_sources} support/main.cpp)
target_link_libraries(audio_tests PRIVATE cub_audio cub_warnings doctest::doctest PkgConfig::openal)
target_compile_definitions(audio_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
if(NOT MSVC)
  target_compile_options(audio_tests PRIVATE -O0)
endif()
add_test(NAME audio COMMAND audio_tests)
set_tests_properties(audio PROPERTIES TIMEOUT 1200)

add_executable(renew_goldens golden/renew.cpp)
target_link_libraries(renew_goldens PRIVATE test_support)

add_executable(sweep_maps sweep.cpp)
target_link_libraries(sweep_maps PRIVATE test_support cub_cli CLI11::CLI11)
add_dependencies(sweep_maps cub3D)

add_subdirectory(fuzz)

# It drives the program as the tests do, and so is built with them.
file(GLOB benchmark_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/benchmark/*.cpp)
add_executable(benchmark ${benchmark_sources})
target_link_libraries(benchmark PRIVATE
  test_support cub_campaign cub_generate cub_gl CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(benchmark cub3D)
