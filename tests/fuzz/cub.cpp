#include "play.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using cub::Rules;
  for (const Rules rules : {Rules::Strict, Rules::Default, Rules::Lenient}) {
    cub::loadAndPlay("/fuzz.cub", {data, size}, rules);
  }
  return 0;
}
