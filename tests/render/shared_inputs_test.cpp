#include <doctest/doctest.h>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "game/simulation/doors.hpp"
#include "render/still/still_frame.hpp"
#include "render/top_view/top_view.hpp"
#include "support/maps.hpp"

// Both renderers take these as given, so `compare` cannot see a fault in them. Each is held to
// figures worked out by hand, or to a slower method that shares no code with it.
namespace cub::test {
namespace {

bool near(glm::dvec3 a, glm::dvec3 b) {
  return glm::distance(a, b) < 1e-9;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "the camera's rays are those of a pinhole") {
  const Level level = levelOf(roomMap());
  const Camera east(level, {{{2.25, 3.5}, 90, 0, 0.4}, {200, 100}, 90});
  CHECK(near(east.eye, {2.25, 3.5, 0.4}));
  CHECK(near(east.rayThrough({100, 50}), {1, 0, 0}));
  CHECK(near(east.rayThrough({200, 0}), {1, 1, 0.5}));
  CHECK(near(east.rayThrough({0, 100}), {1, -1, -0.5}));

  // Facing north and 30 degrees up, the top of a square picture 60 degrees wide is 60 degrees up.
  const Camera raised(level, {{{2.5, 2.5}, 0, 30}, {100, 100}, 60});
  CHECK(near(glm::normalize(raised.rayThrough({50, 0})), {0, -0.5, std::sqrt(0.75)}));
  CHECK(near(glm::normalize(raised.rayThrough({50, 100})), {0, -1, 0}));

  // By default 66 degrees span a picture of 4:3, and a wider one keeps its height.
  const Camera usual(level, {level.start, {400, 300}});
  const Camera wide(level, {level.start, {600, 300}});
  CHECK(glm::degrees(std::atan(usual.rayThrough({400, 150}).x)) == doctest::Approx(33));
  CHECK(near(wide.rayThrough({500, 0}), usual.rayThrough({400, 0})));
}

TEST_CASE("a mipmap is the mean of the light that it covers") {
  Image image({4, 2}, {0, 0, 255, 255});
  image[{0, 0}].r = image[{1, 1}].r = 255;
  image[{3, 0}].g = 255;
  const std::vector<Image> chain = mipmapsOf(image);
  REQUIRE(chain.size() == 3);
  CHECK(chain[0].size() == glm::ivec2(2, 1));
  // In sRGB a half, a quarter and an eighth of white are 188, 137 and 99.
  CHECK(chain[0][{0, 0}] == Rgba(188, 0, 255, 255));
  CHECK(chain[0][{1, 0}] == Rgba(0, 137, 255, 255));
  CHECK(chain[1] == Image({1, 1}, {137, 99, 255, 255}));

  // Of five texels, each of two covers two and a half. Two fifths and one fifth are 170 and 124.
  Image odd({1, 5}, {0, 0, 0, 255});
  odd[{0, 0}].r = odd[{0, 2}].g = 255;
  CHECK(mipmapsOf(odd)[0][{0, 0}] == Rgba(170, 124, 0, 255));
  CHECK(mipmapsOf(odd)[0][{0, 1}] == Rgba(0, 124, 0, 255));

  for (int level = 0; level < 256; ++level) {
    const Rgba grey(level, level, level, 255);
    REQUIRE(mipmapsOf(Image({7, 3}, grey)).back()[{0, 0}] == grey);
  }
}

TEST_CASE_FIXTURE(Walls, "the map view's sight ends where small steps first meet a block") {
  Random random(5);
  for (const double clutter : {0.003, 0.1}) {
    const Level level = levelOf(kHeader + randomRows(random, {60, 50}, clutter));
    const View eyes{{level.start.position + 0.137, random.between(0, 360)}, {100, 100}, 90};
    const TopView top =
        seenFromAbove(level, DistanceField(level), eyes, {100, 100}, 1).top.value_or(TopView());
    REQUIRE(top.sight.size() == kSightRays);
    const double heading = glm::radians(eyes.pose.heading);
    const glm::dvec2 ahead(std::sin(heading), -std::cos(heading));
    for (int ray = 3; ray < kSightRays; ray += 23) {
      const glm::dvec2 way =
          ahead + glm::dvec2(-ahead.y, ahead.x) * ((ray + 0.5) * 2 / kSightRays - 1);
      double depth = 0;
      while (level.isOpen(eyes.pose.position + way * depth)) depth += 0.002;
      CHECK(std::abs(top.sight[ray] - depth) < 0.003);
    }
  }
}

TEST_CASE_FIXTURE(Walls, "the map view's sight ends at a door's leaf, and goes through its gap") {
  const Level level = levelOf(kHeader + std::string("111\n101\n1D1\n101\n1N1\n111"));
  const auto depthAhead = [&](double open) {
    const View eyes{.pose = level.start, .scene = sceneAjar(level, level.start.position, open)};
    return seenFromAbove(level, DistanceField(level), eyes, {100, 100}, 1)
        .top.value_or(TopView())
        .sight.at(kSightRays / 2);
  };
  CHECK(depthAhead(0) == doctest::Approx(2));
  CHECK(depthAhead(0.4) == doctest::Approx(2));
  CHECK(depthAhead(0.6) == doctest::Approx(3.5));
}

TEST_CASE_FIXTURE(Walls, "a sprite is listed once in each open cell that it can turn into") {
  Random random(6);
  const Level level = levelOf(kHeader + randomRows(random, {9, 9}, 0.2));
  for (int trial = 0; trial < 100; ++trial) {
    const Panel sprite{.centre = {random.between(1, 8), random.between(1, 8)},
                       .width = random.between(0.1, 2)};
    Scene scene;
    scene.add(level, sprite);
    bool listed = true;
    for (int i = 0; i < 200; ++i) {
      const double turn = random.between(0, 7);
      const glm::dvec2 point = sprite.centre + glm::dvec2(std::cos(turn), std::sin(turn)) *
                                                   sprite.width / 2.0 * (i % 2 == 0 ? 1 : 0.4);
      if (!level.isOpen(point)) continue;
      std::vector<glm::dvec2> centres;
      scene.forPanels(level, cellOf(point), [&](const Panel& panel) {
        centres.push_back(glm::dvec2(cellOf(point)) + panel.centre);
      });
      listed = listed && centres.size() == 1 && glm::distance(centres[0], sprite.centre) < 1e-9;
    }
    CHECK(listed);
  }
}

}  // namespace cub::test
