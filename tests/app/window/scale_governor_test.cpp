#include "app/window/scale_governor.hpp"

#include <doctest/doctest.h>

namespace cub::test {

TEST_CASE("the scale falls until frames are quick, ignores a stall, and rises again") {
  ScaleGovernor governor;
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

}  // namespace cub::test
