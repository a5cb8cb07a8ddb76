#pragma once

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

#include "core/image/image.hpp"

// Colours here are linear.
namespace cub {

/// A light as it is at one moment: a ball, or the sun.
struct Source {
  glm::dvec3
      place;  ///< In whole 512ths, which a float holds anywhere on a map; or the way to the sun.
  glm::dvec3 colour;
  double range;  ///< 0 for the sun.
  double radius = 0;

  bool isSun() const { return range == 0; }
  glm::dvec3 wayFrom(glm::dvec3 point) const { return isSun() ? place : place - point; }
  bool operator==(const Source&) const = default;
};

struct Light {
  glm::dvec3 place;
  glm::dvec3 colour;
  double range;
  double flicker = 0;  ///< The share of its strength that comes and goes.
  double orbit = 0;    ///< The radius of a level circle about its place.
  double period = 6;   ///< Seconds for each turn.
  double radius = 0.1875;

  bool isSteady() const { return flicker == 0 && orbit == 0; }
  Source at(double seconds) const;
  Source onAverage() const;
  bool operator==(const Light&) const = default;
};

struct Sun {
  static constexpr double kRadius = 0.04;

  glm::dvec3 towards;
  glm::dvec3 colour;

  Source source() const { return {towards, colour, 0, kRadius}; }
  bool operator==(const Sun&) const = default;
};

/// What an image is like as a whole.
struct Tone {
  glm::dvec3 mean;
  glm::dvec3 bright;  ///< The part of that which shines, if the image glows.

  bool operator==(const Tone&) const = default;
};

/// A surface gives off `reflectance` times the direct light on it, and its `emission`.
struct Radiosity {
  glm::dvec3 reflectance;
  glm::dvec3 emission;

  glm::dvec3 under(glm::dvec3 light) const { return reflectance * light + emission; }
};

struct Lighting {
  glm::dvec3 ambient{0.08, 0.08, 0.1};
  glm::dvec3 lamp{0};  ///< In the player's hand.
  double lampRange = 7;
  std::optional<Sun> sun;
  std::vector<Light> lights;
  double dust = 0;

  /// The lamp with the light of a shot added. `flash` is 0 to 1.
  glm::dvec3 lampWith(double flash) const { return lamp + glm::dvec3(3.4, 2.2, 1) * flash; }
  bool operator==(const Lighting&) const = default;
};

/// The inverse square, held finite close by and brought smoothly to zero at the light's range.
/// The sun, whose range is 0, has none.
double falloff(glm::dvec3 toLight, double range);

glm::dvec3 linearLight(Rgba colour);
Tone toneOf(const Image& image);

}  // namespace cub
