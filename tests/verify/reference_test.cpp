#include <doctest/doctest.h>

#include "core/image/codec.hpp"
#include "game/simulation/doors.hpp"
#include "render/still/still_frame.hpp"
#include "support/goldens.hpp"
#include "support/maps.hpp"
#include "verify/reference/renderer.hpp"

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

TEST_CASE_FIXTURE(Walls, "a door stands mid-cell, unmirrored from both sides, and slides aside") {
  const Level level = levelOf(kHeader + std::string("DO west.png\n111\n101\n1D1\n1N1\n111"));
  for (const Pose pose : {Pose{{1.5, 3.5}, 0}, Pose{{1.5, 1.5}, 180}}) {
    const Image picture = pictureOf(level, pose);  // The leaf spans pixels 50 to 150.
    CHECK(picture[{75, 53}] == Rgba(4, 0, kFaceWest, 255));
    CHECK(picture[{146, 146}] == Rgba(15, 15, kFaceWest, 255));
  }
  const reference::Renderer ajar(
      level, {level.start, {200, 200}, 90, Look::Classic, 0, sceneAjar(level, {1, 1}, 0.5)});
  CHECK(ajar.sample({95, 100}).hit.face == kFaceNorth);
  CHECK(ajar.sample({103, 100}).hit.texel.x == 0);
}

TEST_CASE_FIXTURE(Walls, "sprites hide what is behind them, except where they are clear") {
  Image half({2, 1}, {9, 9, 9, 255});
  half[{1, 0}].a = 0;
  save("half.png", encodePng(half));
  const Level level = levelOf(
      kHeader +
      std::string("S half.png\ncell t sprite image=west.png\n111\n1t1\n121\n101\n1N1\n111"));
  const reference::Renderer renderer(level, {level.start, {200, 200}, 90, Look::Classic});
  CHECK(renderer.sample({99.9, 100}).distance == doctest::Approx(2));
  CHECK(renderer.sample({100.1, 100}).distance == doctest::Approx(3));
}

TEST_CASE_FIXTURE(
    Walls,
    "the sky goes round from north and down to the horizon, and fog halves at its distance") {
  const Level level = levelOf(
      kHeader + std::string("cell 0 floor sky=north.png\nlevel fog=0,0,0 fog-distance=0.5\n") +
      kRoom);
  const auto centre = [&](double heading, double pitch, Look look) {
    return reference::Renderer(level, {{{2.5, 2.5}, heading, pitch}, {2, 2}, 1, look})
        .sample({1, 1})
        .colour;
  };
  CHECK(centre(91, 29.9, Look::Classic) == Rgba(16, 32, kFaceNorth, 255));
  CHECK(centre(0, -90, Look::Classic) == kFloor);
  CHECK(centre(0, -90, Look::Full) == Rgba(5, 10, 15, 255));
}

TEST_CASE_FIXTURE(Walls, "the full look keeps texels crisp up close and averages them far away") {
  Image checks({64, 64}, {0, 0, 0, 255});
  for (int i = 0; i < 64 * 64; ++i) checks.values()[i].r = (i + i / 64) % 2 == 0 ? 255 : 0;
  save("north.png", encodePng(checks));
  const Level level = levelOf(kHeader + emptyRows({41, 41}));
  const reference::Renderer close(level, {{{20.5, 1.1}, 0}, {200, 200}, 90});
  CHECK(close.sample({102, 102}).colour.r == 255);
  CHECK(close.sample({98, 102}).colour.r == 0);
  const reference::Renderer far(level, {{{20.5, 12}, 0}, {200, 200}, 90});
  for (int x = 60; x < 140; ++x) CHECK(far.sample({x, 101}).colour.r == 188);  // Half the light.
}

TEST_CASE_FIXTURE(Walls, "the map shows as in sight only what walls and doors leave so") {
  const Level level = levelOf(kHeader + std::string("11111\n10001\n11D11\n10001\n10N01\n11111"));
  const auto inSight = [&](glm::dvec2 place, double doors) {
    const View view =
        viewOf(level, DistanceField(level), {{level.start, {100, 120}, 90}, doors, true});
    return reference::Renderer(level, view).sample(place * 20.0).colour.r > 60;
  };
  CHECK(inSight({2.5, 3.2}, 0));
  CHECK_FALSE(inSight({1.3, 4.5}, 0));
  CHECK_FALSE(inSight({2.5, 1.5}, 0));
  CHECK(inSight({2.5, 1.5}, 1));
  CHECK_FALSE(inSight({1.2, 1.5}, 1));
}

TEST_CASE("without --fov, 4:3 shows 66 degrees and a wider picture sees more") {
  const double focal = 400 / std::tan(33 * std::acos(-1) / 180);
  CHECK(Camera({}, {.size = {800, 600}}).focalLength == doctest::Approx(focal));
  CHECK(Camera({}, {.size = {1600, 600}}).focalLength == doctest::Approx(focal));
}

TEST_CASE("the reference draws each golden picture") {
  for (const Golden& golden : goldens()) {
    CAPTURE(golden.picture.string());
    CHECK(reference::Renderer(golden.level, golden.view).render() == loadImage(golden.picture));
  }
}

}  // namespace cub::test
