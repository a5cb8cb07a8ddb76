#include "world/level/trigonometry.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numbers>

#include "core/base/random.hpp"

namespace cub::test {

TEST_CASE("the unit circle is exact on the axes, and even on the diagonals, after any turns") {
  for (const double turns : {0.0, -720.0, 360e9}) {
    CHECK(unitCircle(turns) == glm::dvec2(1, 0));
    CHECK(unitCircle(turns + 90) == glm::dvec2(0, 1));
    CHECK(unitCircle(turns + 180) == glm::dvec2(-1, 0));
    CHECK(unitCircle(turns + 270) == glm::dvec2(0, -1));
    constexpr double kDiagonal = std::numbers::sqrt2 / 2;
    CHECK(unitCircle(turns + 45) == glm::dvec2(kDiagonal, kDiagonal));
    CHECK(unitCircle(turns + 135) == glm::dvec2(-kDiagonal, kDiagonal));
    CHECK(unitCircle(turns - 135) == glm::dvec2(-kDiagonal, -kDiagonal));
  }
}

TEST_CASE("the unit circle is within two last places of the C library's") {
  Random random(1);
  double worst = 0;
  for (int trial = 0; trial < 100'000; ++trial) {
    const double degrees = random.between(-45, 45);
    const double radians = degrees * (std::numbers::pi / 180);
    const glm::dvec2 point = unitCircle(degrees);
    worst = std::max({worst, std::abs(point.x / std::cos(radians) - 1),
                      std::abs(point.y / std::sin(radians) - 1)});
  }
  CHECK(worst <= 0x1p-51);
}

}  // namespace cub::test
