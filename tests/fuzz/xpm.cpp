#include "core/image/xpm.hpp"

#include "core/base/diagnostic.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  constexpr int kLargestSide = 256;  // Larger ones only spend the fuzzer's time on filling memory.
  try {
    const glm::ivec2 extent = cub::measureXpm({data, size}, "fuzz.xpm");
    if (extent.x <= kLargestSide && extent.y <= kLargestSide)
      cub::decodeXpm({data, size}, "fuzz.xpm");
  } catch (const cub::Failure& failure) {
    if (describe(failure.faults()[0]).contains('\x1b')) std::abort();
  }
  return 0;
}
