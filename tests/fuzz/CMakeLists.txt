# Every build compiles the targets. Only the fuzz preset links them, and makes each a short test.
add_custom_target(fuzzers)
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${name})
    # The seeds are named one by one, because libFuzzer would write into a folder of them.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    list(JOIN seeds "," seeds)
    add_test(NAME fuzz/${name} COMMAND fuzz_${name}
      -seed=1 -runs=5000 -max_total_time=12 -max_len=2048 -timeout=120 -seed_inputs=${seeds})
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE
    cub_formats cub_reference cub_replay cub_shader cub_warnings)
endforeach()
