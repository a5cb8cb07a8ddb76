// Draws every golden picture afresh with the reference.

#include <fmt/format.h>

#include "core/image/codec.hpp"
#include "support/goldens.hpp"
#include "verify/reference/renderer.hpp"

int main() {
  using namespace cub;
  try {
    for (const test::Golden& golden : test::goldens()) {
      writeFile(golden.picture,
                encodePng(reference::Renderer(golden.level, golden.view).render(), Packing::Small));
      fmt::print("{}\n", golden.picture.string());
    }
  } catch (const Failure& failure) {
    printRefusal(failure.faults());
    return 1;
  }
}
