#include "render/gpu/variant.hpp"

#include <doctest/doctest.h>

#include "support/maps.hpp"
#include "support/process.hpp"

namespace cub::test {

// Mesa forgives some things that the specification, and so other drivers, do not.
TEST_CASE_FIXTURE(Walls, "glslangValidator accepts the shaders with each switch on and off") {
  const Defines plain =
      gpu::variantOf(gpu::definesOf(levelOf(roomMap())), {}, gpu::Output::Picture, kNeedsAll);
  ShaderFolder folder;
  const auto validate = [&](const Defines& defines) {
    save("a.vert", flattenShader(folder, gpu::entriesOf(defines).vertex, defines).text);
    save("a.frag", flattenShader(folder, gpu::entriesOf(defines).fragment, defines).text);
    const Finished validated = run({"glslangValidator", "-l", "a.vert", "a.frag"});
    CAPTURE(validated.out);
    CHECK(validated.status == 0);
  };
  for (const int rest : {0, 1}) {
    Defines usual = plain;
    for (auto& [name, value] : usual) value = rest;
    for (const char* name : {"RECORD_HITS", "DEBUG_VIEW", "OPEN_TILE", "TOP_VIEW", "PASS"})
      usual[name] = 0;
    for (const auto& [flipped, unused] : plain) {
      Defines defines = usual;
      defines[flipped] = 1 - defines[flipped];
      validate(defines);
    }
    for (usual["PASS"] = 1; usual["PASS"] < static_cast<int>(gpu::Pass::Count); ++usual["PASS"])
      validate(usual);
    usual["PASS"] = static_cast<int>(gpu::Pass::Bloom);
    usual["BLOOM_PASS"] += 2;
    validate(usual);
  }
}

}  // namespace cub::test
