#include "verify/reference/relief.hpp"

#include <glm/geometric.hpp>

#include "verify/reference/dda.hpp"

namespace cub::reference {

Interval dot(const Way& a, const Way& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Relief reliefAt(const Level& level, const View& view, const Ray& ray, const Hit& hit, Lean lean) {
  const Material& material = level.materials[hit.material];
  const int image = material.reliefs[material.frameAt(view.time)];
  const auto texel = [&](Lean way) {
    return overError(way, [&](double errors) {
      const glm::dvec2 span = footprintOf(ray, movedAlong(hit, 2 * errors)).span() *
                              glm::dvec2(level.images[image].size());
      // It reads the one mipmap whose texels are nearest a pixel's size.
      const double widest = std::clamp(std::max(span.x, span.y) / 0.75, 1.0, 1e6);
      const glm::ivec2 size = level.images[image].size();
      const int number = std::min(std::ilogb(widest), std::ilogb(std::max(size.x, size.y)));
      return filteredColour(level, image, {hit.uv, hit.uvError, glm::dvec2(1 << number)}, way);
    });
  };
  const glm::dvec4 one = texel(lean);
  const glm::dvec4 other = lean == Lean::None ? one : texel(opposite(lean));
  const auto channel = [&](int index) { return Interval(one[index], other[index]) * 255; };
  const Way way{channel(0) + -128, channel(1) * -1 + 128, (channel(2) + -127).clamped(16, 128)};
  const Interval length = (way[0].squared() + way[1].squared() + way[2].squared()).root();
  return {{way[0] / length, way[1] / length, (way[2] / length).clamped(0, 1)}, {one.a, other.a}};
}

Way onSurface(glm::dvec3 way, glm::dvec3 normal) {
  if (normal.z != 0) return {way.x, way.y * normal.z, way.z * normal.z};
  return {cross2(way, normal), -way.z, glm::dot(way, normal)};
}

Interval highlight(const Way& toLight, const Way& normal, const Way& toEye) {
  const Interval size = (toLight[0].squared() + toLight[1].squared() + toLight[2].squared()).root();
  const Interval toNormal = dot(toLight, normal) + size * dot(normal, toEye);
  const Interval halfway = (2 * size * (size + dot(toLight, toEye))).clamped(1e-8, kNever);
  return (toNormal.squared() / halfway).clamped(0, 1).squared().squared().squared().squared();
}

}  // namespace cub::reference
