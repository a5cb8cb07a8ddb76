#include "render/shader/driver_log.hpp"

// The input is a shader, two includes and a driver's log, with form feeds between them.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace cub;
  auto parts = split({data, size}, '\f');
  parts.resize(4);
  ShaderFolder folder("/no-such-folder");
  folder.provide("main.frag", parts[0]);
  folder.provide("a", parts[1]);
  folder.provide("b", parts[2]);
  try {
    if (readDriverLog(parts[3], flattenShader(folder, "main.frag", {{"X", 1}})).empty())
      std::abort();
  } catch (const Failure& failure) {
    describe(failure.faults()[0]);
  }
  return 0;
}
