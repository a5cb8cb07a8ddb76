#include "app/window/governor.hpp"

#include <doctest/doctest.h>

namespace cub::test {

TEST_CASE("the scale falls until frames are quick, ignores a stall, and rises again") {
  Governor governor(Quality::Low);
  const auto draw = [&](double fullScaleMs) {
    for (int frame = 0; frame < 200; ++frame)
      governor.note(frame == 7 ? 900 : fullScaleMs * governor.scale() * governor.scale());
    return governor.scale();
  };
  CHECK(draw(30) == 1);
  CHECK(draw(110) == doctest::Approx(0.5));
  CHECK(draw(5000) == 0.25);
  CHECK(draw(10) == 1);
}

TEST_CASE("a slow window drops to low quality before it lowers its scale, and does not flicker") {
  for (const double lowMs : {12.0, 16.0, 20.0, 30.0}) {
    Governor governor(Quality::High);
    int changes = 0;
    for (int frame = 0; frame < 20'000; ++frame) {
      const Quality before = governor.quality();
      governor.note(before == Quality::High ? 3.1 * lowMs : lowMs);
      changes += governor.quality() != before ? 1 : 0;
      REQUIRE(governor.scale() == 1);
    }
    CHECK(changes == 1);
  }
}

TEST_CASE("high quality comes back after a long calm, if it was wanted") {
  for (const Quality wanted : {Quality::Low, Quality::High}) {
    Governor governor(wanted);
    for (int frame = 0; frame < 50; ++frame) governor.note(100);
    CHECK(governor.scale() < 1);
    for (int frame = 0; frame < 500; ++frame) governor.note(4);
    CHECK(governor.quality() == Quality::Low);
    for (int frame = 0; frame < 1000; ++frame) governor.note(4);
    CHECK(governor.quality() == wanted);
  }
}

}  // namespace cub::test
