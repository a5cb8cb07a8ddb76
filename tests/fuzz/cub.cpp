#include "formats/load.hpp"
#include "game/game.hpp"
#include "reference/renderer.hpp"

// Whatever loads must be safe to walk in and to draw.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  using namespace cub;
  for (const Rules rules : {Rules::Strict, Rules::Default, Rules::Lenient}) {
    const LoadResult loaded = parseLevel("/fuzz.cub", {data, size}, {rules});
    for (const Diagnostic& fault : loaded.faults) {
      if (describe(fault).find('\x1b') != std::string::npos) std::abort();
    }
    if (!loaded.level) continue;
    Game game = startGame(*loaded.level);
    for (int i = 0; i < 200; ++i)
      step(game, *loaded.level, {.forward = 1, .turn = 1, .use = i % 9 == 0});
    const reference::Renderer renderer(
        *loaded.level,
        {game.pose, {16, 2}, 170, Look::Classic, 1, sceneOf(game, *loaded.level, 1)});
    for (int x = 0; x < 16; ++x) renderer.sample({x, 1});
  }
  return 0;
}
