#include "world/level/trigonometry.hpp"

#include <cmath>
#include <numbers>

namespace cub {
namespace {

/// The Taylor series of the sine, over x, or of the cosine, from the term of this power on and
/// divided by it. Up to 45 degrees, the terms that are left out are far below a double's precision.
double seriesFrom(int power, double squared) {
  double sum = 1;
  for (int next = power + 16; next > power; next -= 2)
    sum = 1 - sum * squared / (next * (next - 1));
  return sum;
}

/// Within 45 degrees of 0. The largest term is added last, so that the others' errors are lost.
glm::dvec2 nearAxis(double radians) {
  const double squared = radians * radians;
  const double head = 1 - squared / 2;
  const double roundedOff = (1 - head) - squared / 2;
  return {head + (roundedOff + squared * squared / 24 * seriesFrom(4, squared)),
          std::copysign(radians - radians * squared / 6 * seriesFrom(3, squared), radians)};
}

}  // namespace

glm::dvec2 unitCircle(double degrees) {
  // Remainders are exact.
  const double rest = std::remainder(degrees, 90.0);
  glm::dvec2 point = nearAxis(rest * (std::numbers::pi / 180));
  if (std::abs(rest) == 45) point.y = std::copysign(point.x, rest);
  const long quarterTurns = std::lround((std::remainder(degrees, 360.0) - rest) / 90);
  for (int turn = 0; turn < (quarterTurns & 3); ++turn) point = {-point.y, point.x};
  return point;
}

}  // namespace cub
