#include "verify/compare/judge.hpp"

#include <doctest/doctest.h>

#include "core/image/codec.hpp"
#include "support/maps.hpp"
#include "verify/compare/sweep.hpp"
#include "verify/compare/tolerance.hpp"

namespace cub::test {
namespace {

/// Judges a "GPU" that is the reference with every ray moved by `shift` pixels.
template <typename Spoil>
Verdict verdictOn(const Level& level, const View& view, glm::dvec2 shift, Spoil spoil) {
  const reference::Renderer renderer(level, view);
  Image picture(view.size);
  Grid<HitRecord> hits(view.size);
  for (int y = 0; y < view.size.y; ++y) {
    for (int x = 0; x < view.size.x; ++x) {
      const auto sample = renderer.sample(centreOf({x, y}) + shift);
      picture[{x, y}] = sample.colour;
      hits[{x, y}] = sample.hit;
    }
  }
  spoil(picture[{5, 7}], hits[{5, 7}]);
  return judge(level, view, {picture, picture, hits}).verdict;
}

constexpr auto kUnspoilt = [](Rgba&, HitRecord&) {};

}  // namespace

TEST_CASE_FIXTURE(Walls, "a shift that a float could make is excused and counted, and no other") {
  const Level level = levelOf(roomMap());
  const View view{level.start, {81, 51}, {}, Look::Classic};
  const Verdict tiny = verdictOn(level, view, {-1e-5, 0}, kUnspoilt);
  CHECK(tiny.passed());
  CHECK(tiny.excused > 0);
  CHECK(verdictOn(level, view, {-1.0 / 1024, 0}, kUnspoilt).unexplained > 0);
}

TEST_CASE_FIXTURE(Walls, "without bloom, a pixel must be wholly opaque") {
  const Level level = levelOf(roomMap());
  const View view{level.start, {16, 12}, {}, Look::Classic};
  CHECK(verdictOn(level, view, {0, 0}, [](Rgba& colour, HitRecord&) {
          colour.a = 254;
        }).unexplained == 1);
}

TEST_CASE_FIXTURE(Walls, "however many pixels are ties, either outcome of each is right") {
  // Here every pixel's centre lies on the edge of a texel.
  const Level level = levelOf(kHeader + std::string("111\n1N1\n111"));
  const Verdict verdict =
      verdictOn(level, {level.start, {32, 32}, 90, Look::Classic}, {-1e-5, 0}, kUnspoilt);
  CHECK(verdict.excused == 32 * 32);
  CHECK(verdict.passed());
}

TEST_CASE("ties are tried in every combination, but the ways round a corner only once") {
  using reference::Ties;
  std::set<int> seen;
  Ties::anyCombination([&](Ties& ties) {
    const int first = ties.less(1, 1.5, 0.5) ? 1 : 0;
    const int second = ties.less(1, 2, 0.5) ? 10 : 0;
    seen.insert(first + second + 100 * ties.floor(2.95, 0.1));
    return false;
  });
  CHECK(seen == std::set{210, 211, 310, 311});

  int runs = 0;
  Ties::anyCombination([&](Ties& ties) {
    for (int cell = 0; cell < 100; ++cell) {
      ties.arrive({cell, cell});
      ties.decide(false, true);
    }
    return ++runs > 1000;
  });
  CHECK(runs == 101);
}

TEST_CASE_FIXTURE(Walls, "a filtered colour may be further off only where texels differ") {
  const auto allowed = [](const Image& image) {
    save("north.png", encodePng(image));
    const Level level = levelOf(roomMap());
    const reference::Renderer renderer(level, {{{2.4, 1.7}, 3}, {40, 30}});
    int most = 0;
    for (int x = 5; x < 35; ++x) {
      const Rgba exact = renderer.sample(centreOf({x, 14})).colour;
      while (allowsColour(renderer, {x, 14}, exact + Rgba(most + 1, 0, 0, 0))) ++most;
    }
    return most;
  };
  Image image({32, 32}, {40, 40, 40, 255});
  CHECK(allowed(image) == 1);
  for (int y = 0; y < 32; ++y) {
    for (int x = y % 2; x < 32; x += 2) image[{x, y}].r = 240;
  }
  CHECK(allowed(image) > 2);
  CHECK(allowed(image) < 8);
}

TEST_CASE_FIXTURE(Walls, "one wrong pixel fails, by hit or by colour") {
  const Level level = levelOf(roomMap());
  const auto unexplained = [&](auto spoil) {
    return verdictOn(level, {level.start, {40, 30}, {}, Look::Classic}, {0, 0}, spoil).unexplained;
  };
  CHECK(unexplained([](Rgba& colour, HitRecord&) { colour.b += 1; }) == 0);
  CHECK(unexplained([](Rgba& colour, HitRecord&) { colour.b += 2; }) == 1);
  CHECK(unexplained([](Rgba& colour, HitRecord&) { colour.a = 0; }) == 1);
  CHECK(unexplained([](Rgba&, HitRecord& hit) { hit.cell.y += 1; }) == 1);
  CHECK(unexplained([](Rgba&, HitRecord& hit) { hit.texel.x += 2; }) == 1);
}

TEST_CASE_FIXTURE(Walls, "a sweep starts at the start, stays in the open and follows its seed") {
  Random random(8);
  const Level level = levelOf(kHeader + randomRows(random, {12, 9}, 0.4));
  Sweep sweep(level, {{level.start}}, 4);
  Sweep again(level, {{level.start}}, 4);
  Sweep other(level, {{level.start}}, 5);
  CHECK(sweep.next().frame.eyes.pose == level.start);
  CHECK(again.next().frame.eyes == other.next().frame.eyes);
  int differing = 0;
  for (int i = 0; i < 200; ++i) {
    const View view = sweep.next().frame.eyes;
    REQUIRE(level.isOpen(view.pose.position));
    REQUIRE(again.next().frame.eyes == view);
    differing += other.next().frame.eyes != view;
  }
  CHECK(differing > 190);
}

}  // namespace cub::test
