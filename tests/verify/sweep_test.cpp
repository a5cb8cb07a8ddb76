#include <doctest/doctest.h>

#include "render/gl/headless_context.hpp"
#include "render/gpu/renderer.hpp"
#include "support/maps.hpp"
#include "verify/sweep/random_sweep.hpp"
#include "verify/sweep/worst_arithmetic.hpp"

// A slice of what tools/sweep runs, and the ties that have been hardest.
namespace cub::test {
namespace {

constexpr const char* kStone =
    "NO builtin:stone\nSO builtin:brick\nWE builtin:moss\nEA builtin:planks\nF 110,90,70\n"
    "C 140,180,220\n";

struct Drivers : Scratch {
  Drivers() {
    saveRandomImages();
    saveWorstShaders("worst");
  }

  void checkPasses(const Level& level, const StillFrame& shot) {
    for (gpu::Shaders* shaders : {&plain, &worst}) {
      gpu::Renderer renderer(level, *shaders, shot.eyes.look);
      const View view = viewOf(level, renderer.field(), shot);
      CHECK(judge(level, view, renderer.drawingOf(view)).verdict.passed());
    }
  }

  gl::HeadlessContext context;
  gpu::Shaders plain;
  gpu::Shaders worst{ShaderFolder("worst")};
};

}  // namespace

TEST_CASE("the worst arithmetic takes over each sum of products and each division") {
  std::string text =
      withWorstArithmetic("const float k = 1.0 / 3.0;\nreturn -a * f(b / 1e-5) + c;");
  std::erase(text, ' ');
  CHECK(text ==
        "constfloatk=1.0/3.0;\n"
        "returnnarrow(product(wide(-a)*(f(quotient(b/1e-5))),fusion()>0)+(c));");
}

TEST_CASE_FIXTURE(Drivers,
                  "random maps raise no false alarm, in the driver's arithmetic or the worst") {
  const auto expect = [](const RandomMap& map, const StillFrame& shot, const Verdict& verdict) {
    CAPTURE(map.text);
    CAPTURE(poseArgument(shot.eyes.pose));
    CHECK(verdict.passed());
  };
  for (std::uint64_t seed = 1; seed <= 8; ++seed) sweepRandomMap(seed, plain, {48, 36}, expect);
  for (std::uint64_t seed = 1; seed <= 2; ++seed) sweepRandomMap(seed, worst, {48, 36}, expect);
}

TEST_CASE_FIXTURE(Drivers, "a row of pixels may lie along the edge of a lintel") {
  const Level level = levelOf(kStone + std::string("cell a floor height=-0.5 roof=1.5\n") +
                              "111111111111\n10000000001\n1000W000001\n100000000a1\n"
                              "10000a00001\n11111111111");
  const StillFrame shot{{{{9.5, 3.5}, 270}, {63, 47}, 90, Look::Classic}};
  checkPasses(level, shot);
  // The worst arithmetic does take some of those ties the other way.
  const View view = viewOf(level, DistanceField(level), shot);
  CHECK(gpu::Renderer(level, plain, Look::Classic).drawingOf(view).hits !=
        gpu::Renderer(level, worst, Look::Classic).drawingOf(view).hits);
}

TEST_CASE_FIXTURE(Drivers, "an overhead sun leaves no speckle at the foot of a wall") {
  const Level level = levelOf(kStone + std::string("cell 0 floor sky=builtin:sky\n") +
                              "level sun=255,255,255 sun-pitch=90\n11111\n10001\n10001\n10001\n"
                              "100N1\n11111");
  const View view{level.start, {320, 240}};
  checkPasses(level, {view});
  gpu::Renderer renderer(level, plain, Look::Full);
  const Image picture = renderer.render(view);
  const Grid<HitRecord> hits = renderer.drawingOf(view).hits;
  int dark = 0;
  for (size_t i = 0; i < hits.values().size(); ++i)
    dark += hits.values()[i].face == kFaceFloor && picture.values()[i].r < 60 ? 1 : 0;
  CHECK(dark == 0);
}

TEST_CASE_FIXTURE(Drivers,
                  "the keep matches straight down from a grid line, and through the widest lens") {
  const Level level = levelOrFailure(loadLevel("builtin:keep.cub"));
  checkPasses(level, {{{{18, 1}, 225, -90}, {1919, 3}, 179, Look::Classic}});
  checkPasses(level, {{{{12.5, 9.5}, 45}, {1920, 4}, 179, Look::Classic}});
}

}  // namespace cub::test
