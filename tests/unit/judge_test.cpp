#include "compare/judge.hpp"

#include <doctest/doctest.h>

#include "compare/sweep.hpp"
#include "support/maps.hpp"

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
  return judge(level, view, picture, hits).verdict;
}

constexpr auto kUnspoilt = [](Rgba&, HitRecord&) {};

}  // namespace

TEST_CASE_FIXTURE(Walls, "a tiny shift is excused and counted, and a small one is not") {
  const Level level = levelOf(roomMap());
  const View view{level.start, {81, 51}, {}, Look::Classic};
  const Verdict tiny = verdictOn(level, view, {-1.0 / 1024, 0}, kUnspoilt);
  CHECK(tiny.passed());
  CHECK(tiny.excused > 0);
  CHECK(verdictOn(level, view, {1.0 / 32, 0}, kUnspoilt).unexplained > 0);
}

TEST_CASE_FIXTURE(Walls, "too many excused pixels fail") {
  // Here every pixel's centre lies on the edge of a texel.
  const Level level = levelOf(kHeader + std::string("111\n1N1\n111"));
  const Verdict verdict =
      verdictOn(level, {level.start, {32, 32}, 90, Look::Classic}, {-1.0 / 1024, 0}, kUnspoilt);
  CHECK(verdict.unexplained == 0);
  CHECK_FALSE(verdict.passed());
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
  CHECK(sweep.next().shot.eyes.pose == level.start);
  CHECK(again.next().shot.eyes == other.next().shot.eyes);
  int differing = 0;
  for (int i = 0; i < 200; ++i) {
    const View view = sweep.next().shot.eyes;
    REQUIRE(level.isOpen(view.pose.position));
    REQUIRE(again.next().shot.eyes == view);
    differing += other.next().shot.eyes != view;
  }
  CHECK(differing > 190);
}

}  // namespace cub::test
