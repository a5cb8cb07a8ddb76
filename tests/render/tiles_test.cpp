#include "render/acceleration/tiles.hpp"

#include <doctest/doctest.h>
#include <glm/geometric.hpp>

#include "support/maps.hpp"
#include "verify/compare/sweep.hpp"
#include "verify/reference/renderer.hpp"
#include "world/level/cell_walk.hpp"

namespace cub::test {

namespace {

/// Whether all that a tile says of a pixel's first hit is so.
bool isRightAbout(const Tile& tile, const reference::Sample& sample, double rayLength) {
  const int face = sample.hit.face;
  if (face == kFaceFloor || face == kFaceCeiling) return (tile.needs & kNeedsPlanes) != 0;
  const double distance = sample.distance / rayLength;
  if (face != kFacePanel) return (tile.needs & kNeedsWalls) != 0 && tile.starts.x <= distance;
  return (tile.needs & kNeedsPanels) != 0 && (tile.panels & 1) != 0 &&
         tile.panelRange.x <= distance && distance <= tile.panelRange.y;
}

/// For each pixel, 1 for each tile that is right about it and 100 for each that is wrong.
Grid<int> claimsOn(const Level& level, const View& view, const TilePlan& plan) {
  const reference::Renderer renderer(level, view);
  const Camera camera(level, view);
  Grid<int> claims(view.size);
  for (const Tile& tile : plan.tiles) {
    forEachCell(tile.low, tile.high - 1, [&](glm::ivec2 pixel) {
      pixel.y = view.size.y - 1 - pixel.y;
      const double length = glm::length(camera.rayThrough(centreOf(pixel)));
      claims[pixel] += isRightAbout(tile, renderer.sample(centreOf(pixel)), length) ? 1 : 100;
    });
  }
  return claims;
}

/// The share of the picture whose tiles have all of some needs.
double shareNeeding(const TilePlan& plan, Needs needs) {
  double all = 0;
  double needing = 0;
  for (const Tile& tile : plan.tiles) {
    const int area = (tile.high.x - tile.low.x) * (tile.high.y - tile.low.y);
    all += area;
    needing += (tile.needs & needs) == needs ? area : 0;
  }
  return needing / all;
}

TilePlan planOf(const Level& level, const Pose& pose, double doors = 0) {
  const DistanceField field(level);
  return planTiles(level, field, viewOf(level, field, {{pose, {1280, 720}, 60}, doors}));
}

bool isSeen(const TilePlan& plan, glm::ivec2 cell) {
  return std::ranges::contains(plan.rooms, cell, &SeenRoom::cell);
}

}  // namespace

TEST_CASE_FIXTURE(Walls,
                  "tiles cover the picture once, and claim nothing that the reference denies") {
  Random random(3);
  const std::string heights =
      "cell a floor height=0.25\ncell h floor roof=2.5\ncell p floor height=-0.5 roof=0.75\n";
  for (const auto& [clutter, symbols] : {std::pair{0.0, "1"},
                                         {0.002, "11D"},
                                         {0.05, "11D"},
                                         {0.4, "11D"},
                                         {0.003, "ahp"},
                                         {0.3, "1ahhpD"}}) {
    const Level level = levelOf(kHeader + (symbols[1] == 'a' || symbols[1] == 'h' ? heights : "") +
                                randomRows(random, {90, 70}, clutter, symbols));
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
  const TilePlan plan = planOf(level, level.start);
  CHECK(shareNeeding(plan, kNeedsWalls) > 0);
  CHECK(shareNeeding(plan, kNeedsWalls) < 0.04);
  for (const Tile& tile : plan.tiles) CHECK(tile.starts.x > 499);
}

TEST_CASE_FIXTURE(Walls, "on terrain, only the tiles that may meet a thing pay for it") {
  const Level level = levelOf(
      kHeader +
      std::string("level ambient=9,9,9\ncell M mirror\ncell a floor polish=0.5\n"
                  "cell s sprite image=builtin:barrel size=0.4\n"
                  "111M111\n1000001\n1s00001\n10000a1\n1000001\n1000001\n100N001\n1111111"));
  const TilePlan facing = planOf(level, level.start);
  for (const Needs needs : {kNeedsPanels, kNeedsPassages, kNeedsPolish}) {
    CHECK(shareNeeding(facing, needs) > 0);
    CHECK(shareNeeding(facing, needs) < 0.25);
  }
  const TilePlan away = planOf(level, {level.start.position, 180});
  REQUIRE(away.tiles.size() == 1);
  CHECK(away.tiles[0].needs == (kNeedsWalls | kNeedsPlanes));
}

TEST_CASE_FIXTURE(Walls, "no tile pays for a sprite at the eye, or just behind it") {
  const Level level = levelOf(kHeader + std::string("cell s sprite image=builtin:barrel\n"
                                                    "111\n101\n1s1\n1N1\n111"));
  CHECK(shareNeeding(planOf(level, {{1.5, 2.55}}), kNeedsPanels) == 1);
  CHECK(shareNeeding(planOf(level, {{1.5, 2.5}}), kNeedsPanels) == 0);
  CHECK(shareNeeding(planOf(level, {{1.5, 2.45}}), kNeedsPanels) == 0);
}

TEST_CASE_FIXTURE(
    Walls, "the rooms in view end at a shut door, and go on in mirrors and through portals") {
  const std::string header =
      kHeader + std::string("level ambient=9,9,9\ncell M mirror\ncell P portal\n");
  const Level door = levelOf(header + "111\n101\n1D1\n101\n1N1\n111");
  CHECK(isSeen(planOf(door, door.start), {1, 2}));
  CHECK_FALSE(isSeen(planOf(door, door.start), {1, 1}));
  CHECK(isSeen(planOf(door, door.start, 0.5), {1, 1}));

  const Level mirror = levelOf(header + "1M1\n1N1\n101\n101\n111");
  CHECK(isSeen(planOf(mirror, mirror.start), {1, 3}));
  const Level portal = levelOf(header + "1P111\n1N101\n11101\n111P1");
  CHECK(isSeen(planOf(portal, portal.start), {3, 1}));
}

}  // namespace cub::test
