#include "render/acceleration/tiles.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "support/maps.hpp"
#include "verify/compare/sweep.hpp"
#include "verify/reference/renderer.hpp"
#include "world/level/cell_walk.hpp"

namespace cub::test {

namespace {

/// For each pixel, 1 for each tile that is right about it and 100 for each that is wrong.
Grid<int> claimsOn(const Level& level, const View& view, const TilePlan& plan) {
  const reference::Renderer renderer(level, view);
  const Camera camera(level, view);
  Grid<int> claims(view.size);
  const auto check = [&](std::span<const Tile> tiles, int firstFace, int lastFace) {
    for (const Tile& tile : tiles) {
      forEachCell(tile.low, tile.high - 1, [&](glm::ivec2 pixel) {
        pixel.y = view.size.y - 1 - pixel.y;
        const auto sample = renderer.sample(centreOf(pixel));
        const int face = sample.hit.face;
        const bool clear =
            face == kFaceFloor || face == kFaceCeiling ||
            tile.start * glm::length(camera.rayThrough(centreOf(pixel))) <= sample.distance;
        claims[pixel] += clear && face >= firstFace && face <= lastFace ? 1 : 100;
      });
    }
  };
  check(plan.open, kFaceFloor, kFaceCeiling);
  check(plan.wallsOnly, kFaceNorth, kFaceWest);
  check(plan.blocksOnly, kFaceNorth, kFaceCeiling);
  check(plan.walked, kFaceNorth, kFacePanel);
  return claims;
}

}  // namespace

TEST_CASE_FIXTURE(Walls,
                  "tiles cover the picture once, and claim nothing that the reference denies") {
  Random random(3);
  for (const double clutter : {0.0, 0.002, 0.05, 0.4}) {
    const Level level = levelOf(kHeader + randomRows(random, {90, 70}, clutter, "11D"));
    const DistanceField field(level);
    Sweep sweep(level, {{level.start, {200, 120}, {}, Look::Classic}}, 1, false);
    for (int pose = 0; pose < 14; ++pose) {
      const View view = viewOf(level, field, sweep.next().frame);
      const Grid<int> truths = claimsOn(level, view, planTiles(level, field, view));
      CAPTURE(poseArgument(view.pose));
      REQUIRE(truths == Grid<int>(view.size, 1));
    }
  }
}

TEST_CASE_FIXTURE(Walls, "in the open, walks start at the wall and most pixels need none") {
  const Level level = levelOf(kHeader + emptyRows({1001, 1001}));
  const TilePlan plan = planTiles(level, DistanceField(level), {level.start, {640, 360}, 60});
  REQUIRE_FALSE(plan.walked.empty());
  for (const Tile& tile : plan.walked) {
    CHECK(tile.start > 499);
    CHECK(tile.high.y - tile.low.y <= 8);
  }
}

}  // namespace cub::test
