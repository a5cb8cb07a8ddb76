#include "plan/tiles.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "compare/sweep.hpp"
#include "reference/renderer.hpp"
#include "support/maps.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Walls,
                  "tiles cover the picture once, and claim nothing that the reference denies") {
  Random random(3);
  for (const double clutter : {0.0, 0.002, 0.05, 0.4}) {
    const Level level = levelOf(kHeader + randomRows(random, {90, 70}, clutter, "11D"));
    const ClearanceField field(level);
    Sweep sweep(level, {{level.start, {200, 120}, {}, Look::Classic}}, 1, false);
    for (int pose = 0; pose < 14; ++pose) {
      const View view = viewOf(level, field, sweep.next().shot);
      const TilePlan plan = planTiles(level, field, view);
      const reference::Renderer renderer(level, view);
      const Camera camera(level, view);
      Grid<int> truths(view.size);
      const auto visit = [&](const Tile& tile, bool open, bool wall = false) {
        for (int i = 0; i < (tile.high.x - tile.low.x) * (tile.high.y - tile.low.y); ++i) {
          const int width = tile.high.x - tile.low.x;
          const glm::ivec2 pixel(tile.low.x + i % width, view.size.y - 1 - tile.low.y - i / width);
          const auto sample = renderer.sample(centreOf(pixel));
          const double start = tile.start * glm::length(camera.rayThrough(centreOf(pixel)));
          const bool plane = sample.hit.face == kFaceFloor || sample.hit.face == kFaceCeiling;
          const bool right = plane || (!open && start <= sample.distance);
          truths[pixel] += right && (!wall || sample.hit.face < kFaceFloor) ? 1 : 100;
        }
      };
      for (const Tile& tile : plan.open) visit(tile, true);
      for (const Tile& tile : plan.walked) visit(tile, false);
      for (const Tile& tile : plan.blocksOnly) visit(tile, false);
      for (const Tile& tile : plan.wallsOnly) visit(tile, false, true);
      CAPTURE(poseArgument(view.pose));
      REQUIRE(truths == Grid<int>(view.size, 1));
    }
  }
}

TEST_CASE_FIXTURE(Walls, "in the open, walks start at the wall and most pixels need none") {
  const Level level = levelOf(kHeader + emptyRows({1001, 1001}));
  const TilePlan plan = planTiles(level, ClearanceField(level), {level.start, {640, 360}, 60});
  REQUIRE_FALSE(plan.walked.empty());
  for (const Tile& tile : plan.walked) {
    CHECK(tile.start > 499);
    CHECK(tile.high.y - tile.low.y <= 8);
  }
}

}  // namespace cub::test
