#include <doctest/doctest.h>

#include "reference/renderer.hpp"
#include "support/goldens.hpp"
#include "support/maps.hpp"

// The reference is held against geometry worked out by hand, not against the shader.
namespace cub::test {
namespace {

Image pictureOf(const Level& level, const Pose& pose, glm::ivec2 size = {200, 200}) {
  return reference::Renderer(level, {pose, size, 90, Look::Classic}).render();
}

int wallHeight(const Image& picture, int x) {
  int rows = 0;
  for (int y = 0; y < picture.height(); ++y)
    rows += picture[{x, y}] != kFloor && picture[{x, y}] != kCeiling;
  return rows;
}

}  // namespace

TEST_CASE_FIXTURE(Walls, "a wall is focal length over distance high, in every column") {
  const Level level = levelOf(kHeader + emptyRows({41, 12}));
  for (const int distance : {1, 2, 5}) {
    const Image picture = pictureOf(level, {{20.5, 1 + distance}, 0});
    for (const int x : {0, 37, 100, 199}) CHECK(wallHeight(picture, x) == 100 / distance);
    CHECK(picture[{100, 0}] == kCeiling);
    CHECK(picture[{100, 199}] == kFloor);
  }
}

TEST_CASE_FIXTURE(Walls, "each face shows its own whole image, upright and unmirrored") {
  const Level level = levelOf(kHeader + std::string("111\n1N1\n111"));
  const std::array files{"north.png", "east.png", "south.png", "west.png"};
  for (int face = 0; face < 4; ++face) {
    // From half a cell away with a right angle of view, one face fills the picture exactly.
    const Image image = loadImage(files[face]);
    const Image picture = pictureOf(level, {{1.5, 1.5}, 90.0 * face}, {400, 400});
    for (const glm::ivec2 pixel : {glm::ivec2(0, 0), {399, 0}, {0, 399}, {123, 301}}) {
      CHECK(picture[pixel] == image[(2 * pixel + 1) * image.size() / 800]);
    }
  }
}

TEST_CASE_FIXTURE(Walls, "swapped, NO is the face that points north") {
  const Level level = levelOrFailure(parseLevel("map.cub", roomMap(), {.swapWalls = true}));
  CHECK(pictureOf(level, {{2.5, 2.5}, 180})[{100, 100}].b == kFaceNorth);
  CHECK(pictureOf(level, {{2.5, 2.5}, 270})[{100, 100}].b == kFaceEast);
}

TEST_CASE_FIXTURE(Walls, "no ray passes between blocks that meet at a corner") {
  const Level level = levelOf(kHeader + std::string("11111\n1N101\n11001\n10001\n11111"));
  const auto sample = reference::Renderer(level, {{{1.5, 1.5}, 135}, {1, 1}}).sample({0.5, 0.5});
  CHECK(sample.hit.cell.x + sample.hit.cell.y == 3);
}

TEST_CASE_FIXTURE(Walls, "pitch turns the camera instead of shearing the picture") {
  const Level level = levelOf(kHeader + emptyRows({9, 9}));
  const reference::Renderer down(level, {{{4.5, 4.25}, 0, -45}, {2, 2}, 90});
  CHECK(down.sample({1, 1}).distance == doctest::Approx(std::sqrt(0.5)));
  CHECK(down.sample({1, 2}).distance == doctest::Approx(0.5));   // Straight down.
  CHECK(down.sample({1, 0}).distance == doctest::Approx(3.25));  // Level.
}

TEST_CASE("without --fov, 4:3 shows 66 degrees and a wider picture sees more") {
  const double focal = 400 / std::tan(33 * std::acos(-1) / 180);
  CHECK(Camera({.size = {800, 600}}).focalLength == doctest::Approx(focal));
  CHECK(Camera({.size = {1600, 600}}).focalLength == doctest::Approx(focal));
}

TEST_CASE("the reference draws each golden picture") {
  for (const Golden& golden : goldens()) {
    CAPTURE(golden.picture.string());
    CHECK(reference::Renderer(golden.level, golden.view).render() == loadImage(golden.picture));
  }
}

}  // namespace cub::test
