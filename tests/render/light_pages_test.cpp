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
    size_t relit = 0;
    size_t batches = 0;
  };

  Work frame(double heading, double seconds, double doors = 0, int storeSize = 4096) {
    const View view =
        viewOf(level, field, {{.pose = {level.start.position, heading}, .time = seconds}, doors});
    const TilePlan plan = planTiles(level, field, view);
    pages.follow(view.scene);
    pages.layOut(plan.rooms, view.scene);
    Work work;
    for (const gpu::PageJobs& jobs : pages.refresh(plan.rooms, seconds, storeSize))
      work = {work.traced + jobs.steady.size() + jobs.layers.size(), work.relit + jobs.relit.size(),
              work.batches + 1};
    return work;
  }

  Level level;
  DistanceField field{level};
  LightLists lists{level, level.lighting.value()};
  gpu::LightPages pages{level, lists};
};

constexpr const char* kRoom = "11111\n10l01\n10001\n10N01\n11111";

}  // namespace

TEST_CASE_FIXTURE(Walls, "steady light is traced once, when it comes into view") {
  Account account("cell l light light=255,255,255\n" + std::string(kRoom));
  CHECK(account.frame(0, 0).traced > 0);
  CHECK(account.frame(0, 1).traced == 0);
  CHECK(account.frame(180, 2).traced > 0);
  const auto again = account.frame(0, 3);
  CHECK(again.traced + again.relit == 0);
}

TEST_CASE_FIXTURE(Walls, "flicker traces nothing anew, and an orbit only its own layer") {
  Account flicker("cell l light light=255,255,255 flicker=0.5\n" + std::string(kRoom));
  const auto first = flicker.frame(0, 0);
  CHECK(first.traced == 2 * first.relit);
  const auto later = flicker.frame(0, 1);
  CHECK(later.traced == 0);
  CHECK(later.relit == first.relit);
  CHECK(flicker.frame(0, 1).relit == 0);

  Account orbit("cell l light light=255,255,255 orbit=0.3\n" + std::string(kRoom));
  orbit.frame(0, 0);
  CHECK(orbit.frame(0, 1).traced == first.relit);
}

TEST_CASE_FIXTURE(Walls, "a door's motion traces only the pages that it may shade") {
  std::string rows = "11111111111\n100000000l1\n11111111D11\n";
  for (int row = 0; row < 14; ++row) rows += "10000000001\n";
  Account account("cell l light light=255,255,255 range=4\n" + rows + "1000000N001\n11111111111");
  const size_t all = account.frame(0, 0, 0.5).traced;
  const size_t changed = account.frame(0, 0, 0.4).traced;
  CHECK(changed > 0);
  CHECK(changed < all / 5);
  CHECK(account.frame(0, 0, 0.4).traced == 0);
}

TEST_CASE_FIXTURE(Walls, "a large map gets pages only near the eye") {
  Account account("level sun=255,255,255\n" + emptyRows({1500, 1500}));
  CHECK(account.frame(0, 0).traced < 2 * kLuxelReach * 2 * kLuxelReach);
  CHECK(account.pages.pagesUsed() < 3 * kLuxelReach * 2 * kLuxelReach);
}

TEST_CASE_FIXTURE(Walls, "a store that is too small for one frame is used in turns") {
  const std::string map = "cell l light light=255,255,255 flicker=0.5\n" + std::string(kRoom);
  const auto whole = Account(map).frame(0, 0);
  const auto inTurns = Account(map).frame(0, 0, 0, 4);
  CHECK(inTurns.relit == whole.relit);
  CHECK(inTurns.batches == (whole.relit + 1) / 2);
}

}  // namespace cub::test
