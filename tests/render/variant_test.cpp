#include "render/gpu/variant.hpp"

#include <doctest/doctest.h>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {

// Mesa forgives some things that the specification, and so other drivers, do not.
TEST_CASE_FIXTURE(Walls, "glslangValidator accepts the shaders with each switch on and off") {
  const Defines plain = gpu::variantOf(gpu::definesOf(levelOf(roomMap())), {}, gpu::Output::Picture,
                                       gpu::Pass::Panels);
  ShaderFolder folder;
  for (const int rest : {0, 1}) {
    for (const auto& [flipped, unused] : plain) {
      Defines defines = plain;
      for (auto& [name, value] : defines) value = rest;
      defines["RECORD_HITS"] = defines["DEBUG_VIEW"] = defines["OPEN_TILE"] = defines["TOP_VIEW"] =
          0;
      defines[flipped] = 1 - defines[flipped];
      save("a.vert", flattenShader(folder, "tile.vert", defines).text);
      save("a.frag", flattenShader(folder, gpu::entryOf(defines), defines).text);
      const Finished validated = run({"glslangValidator", "-l", "a.vert", "a.frag"});
      CAPTURE(validated.out);
      CHECK(validated.status == 0);
    }
  }
}

}  // namespace cub::test
