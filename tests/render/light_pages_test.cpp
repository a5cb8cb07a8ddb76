#include "render/gpu/light_pages.hpp"

#include <doctest/doctest.h>

#include "render/still/still_frame.hpp"
#include "support/maps.hpp"

namespace cub::test {
namespace {

/// Counts the pages that each frame traces, and those that it only adds up again.
struct Account {
  explicit Account(const std::string& legendAndRows) : level(levelOf(kHeader + legendAndRows)) {}

  struct Work {
    size_t traced = 0;
    size_t gathered = 0;
    size_t relit = 0;
    size_t batches = 0;
  };

  Work frame(double heading, double seconds, double doors = 0, int storeSize = 4096) {
    return draw(
        viewOf(level, field, {{.pose = {level.start.position, heading}, .time = seconds}, doors}),
        storeSize);
  }

  Work draw(const View& view, int storeSize = 4096) {
    const TilePlan plan = planTiles(level, field, view);
    pages.follow(view.scene);
    pages.layOut(plan.rooms, view.scene);
    std::vector<Source> now;
    for (const Light& light : level.lighting.value().lights) now.push_back(light.at(view.time));
    const std::vector<glm::vec4> places(level.images.size(), glm::vec4(0));
    gpu::RoomLights lights(level, lists, view, now, places);
    const gpu::PageJobs jobs = pages.refresh(plan.rooms, lights, storeSize);
    Work work{0, jobs.gathered.size(), 0, jobs.batches.size()};
    for (const gpu::PageJobs::Batch& batch : jobs.batches) {
      work.traced += batch.baked[0].size() + batch.baked[1].size();
      work.relit += batch.relit[0].size() + batch.relit[1].size();
    }
    return work;
  }

  Level level;
  DistanceField field{level};
  LightLists lists{level, level.lighting.value()};
  gpu::LightPages pages{level, lists};
};

// With a step, so that its light needs shadow rays everywhere.
constexpr const char* kRoom = "cell s floor height=0.125\n11111\n10l01\n10s01\n10N01\n11111";

}  // namespace

TEST_CASE_FIXTURE(Walls, "steady light is traced once, when it comes into view") {
  Account account("cell l light light=255,255,255\n" + std::string(kRoom));
  CHECK(account.frame(0, 0).traced > 0);
  CHECK(account.frame(0, 1).traced == 0);
  CHECK(account.frame(180, 2).traced > 0);
  const auto again = account.frame(0, 3);
  CHECK(again.traced + again.gathered + again.relit == 0);
}

TEST_CASE_FIXTURE(Walls, "flicker traces nothing anew, and an orbit only its own layer") {
  Account flicker("cell l light light=255,255,255 flicker=0.5\n" + std::string(kRoom));
  const auto first = flicker.frame(0, 0);
  CHECK(first.traced == first.relit);
  const auto later = flicker.frame(0, 1);
  CHECK(later.traced + later.gathered == 0);
  CHECK(later.relit == first.relit);
  CHECK(flicker.frame(0, 1).relit == 0);

  Account orbit("cell l light light=255,255,255 orbit=0.3\n" + std::string(kRoom));
  orbit.frame(0, 0);
  CHECK(orbit.frame(0, 1).traced == first.relit);
}

TEST_CASE_FIXTURE(Walls, "a door's motion traces only the pages that it may shade") {
  std::string rows = "11111111111\n100000000l1\n11111111D11\n";
  for (int row = 0; row < 22; ++row) rows += "10000000001\n";
  Account account("cell l light light=255,255,255 range=4\n" + rows + "1000000N001\n11111111111");
  const size_t all = account.frame(0, 0, 0.5).relit;
  const auto changed = account.frame(0, 0, 0.4);
  CHECK(changed.traced > 0);
  CHECK(changed.traced < all / 5);
  CHECK(changed.gathered > 0);
  CHECK(changed.relit < all);
  CHECK(account.frame(0, 0, 0.4).relit == 0);
}

TEST_CASE_FIXTURE(Walls,
                  "a billboard that moves traces nothing, and a missile only its own light") {
  Account account("cell l sprite image=builtin:candles light=255,255,255\n" + std::string(kRoom));
  View view{account.level.start};
  const auto first = account.draw(view);
  view.scene.add(account.level, {.centre = {2.1, 1.5}, .width = 0.1});
  const auto shaded = account.draw(view);
  CHECK(shaded.relit > 0);
  CHECK(shaded.traced + shaded.gathered == 0);
  view.scene.addLight({{2.5, 1.5, 0.5}, glm::dvec3(1), 3});
  CHECK(account.draw(view).relit == first.relit);
  View later{view.pose};
  later.scene.addLight({{2.5, 1.75, 0.5}, glm::dvec3(1), 3});
  const auto moved = account.draw(later);
  CHECK(moved.traced == first.relit);
  CHECK(moved.gathered == 0);
}

TEST_CASE_FIXTURE(Walls, "a large map gets pages only near the eye") {
  Account account("level sun=255,255,255\n" + emptyRows({1500, 1500}));
  CHECK(account.frame(0, 0).relit < 2 * kLuxelReach * 2 * kLuxelReach);
  CHECK(account.pages.pagesUsed() < 3 * kLuxelReach * 2 * kLuxelReach);
}

TEST_CASE_FIXTURE(Walls, "a store that is too small for one frame is used in turns") {
  const std::string map = "cell l light light=255,255,255 flicker=0.5\n" + std::string(kRoom);
  const auto whole = Account(map).frame(0, 0);
  const auto inTurns = Account(map).frame(0, 0, 0, 2);
  CHECK(inTurns.relit == whole.relit);
  CHECK(inTurns.batches == (whole.relit + 1) / 2);
}

}  // namespace cub::test
