#include "play.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  cub::loadAndPlay("/fuzz", {data, size}, cub::Rules::Default);
  return 0;
}
