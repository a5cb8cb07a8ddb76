#include "game/replay/script.hpp"

#include "core/base/diagnostic.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace cub;
  Script script;
  try {
    script = parseScript("fuzz", {data, size});
  } catch (const Failure& failure) {
    if (describe(failure.faults()[0]).contains('\x1b')) std::abort();
  }
  if (parseScript("again", scriptText(script)) != script) std::abort();
  return 0;
}
