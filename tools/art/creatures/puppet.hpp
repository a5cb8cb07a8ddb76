#pragma once

#include <functional>
#include <vector>

#include "sculpt/shapes.hpp"

// A creature is a puppet: rigid parts, each a small distance field in a space of its own. It stands
// on y = 0 in a frame 1 wide and 1 high, and faces z.
namespace cub::art::creature {

struct Coat {
  vec3 colour{0};
  float polish = 0;  ///< 1 for bare metal.
  float glow = 0;    ///< 1 for something that gives its own light.
};

constexpr Coat kTrim{kBrass * 0.85F, 0.7F};
constexpr Coat kHollow{rgb(0x0c0a12)};

struct Patch {
  float distance;
  Coat coat;
};

/// The union of two shapes.
inline Patch operator|(const Patch& a, const Patch& b) {
  return a.distance <= b.distance ? a : b;
}

struct Place {
  vec3 origin{0};
  glm::mat3 axes{1};

  vec3 toWorld(vec3 point) const { return origin + axes * point; }
  vec3 toLocal(vec3 point) const { return (point - origin) * axes; }
  Place moved(vec3 by) const { return {toWorld(by), axes}; }
  /// Positive angles tip the top forwards, turn the front to +x, and tip the top to -x.
  Place turned(float pitch, float yaw = 0, float roll = 0) const;
  /// With x reversed if `side` is -1, so that one shape serves both halves of a body.
  Place sided(float side) const { return {origin, {axes[0] * side, axes[1], axes[2]}}; }
};

/// With y along `way`, and z as near to `front` as that allows.
Place aimed(vec3 origin, vec3 way, vec3 front);
Place between(const Place& from, const Place& to, float share);

/// Dents and stains.
Patch worn(vec3 point, Patch patch);

struct Part {
  Place place;
  vec3 centre;  ///< Of a ball of radius `reach` that holds the shape, in the part's own space.
  float reach;
  std::function<Patch(vec3)> shape;
  /// Relief and colour too fine to change the outline, so worked out only where a ray lands.
  std::function<Patch(vec3, Patch)> detail = worn;
};

struct Puppet {
  std::vector<Part> parts;
  vec3 lamp{0};  ///< Where the creature's own fire lights it from.
  vec3 lampColour{0};
  float flush = 0;  ///< 1 at the moment of being hurt.
};

/// The rows of a sheet.
enum class Act { Pass, Stride, PassBack, StrideBack, WindUp, Strike, Hurt, Die };

struct Moment {
  Act act;
  float dying = 0;  ///< From 0 to 1 through Act::Die.

  /// From -1 to 1: how far the leg on the +x side is ahead.
  float stride() const;
  /// From -1 to 1: the leg on the +x side is swinging forwards at 1, and the other at -1.
  float passing() const;
};

/// A ball of fire whose tongues trail along y.
Part fireball(const Place& place, float radius);

/// Drops the parts, `share` of the way, into a heap about `spread` from the middle at its widest.
void collapse(std::vector<Part>& parts, float share, float spread, float height);

}  // namespace cub::art::creature
