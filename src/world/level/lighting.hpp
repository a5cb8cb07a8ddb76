#pragma once

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

#include "core/image/image.hpp"

// Colours here are linear.
namespace cub {

struct Light {
  glm::dvec3 place;
  glm::dvec3 colour;
  double range;
  double flicker = 0;  ///< The share of its strength that comes and goes.
  double orbit = 0;    ///< The radius of a level circle about its place.
  double period = 6;   ///< Seconds for each turn.

  bool isSteady() const { return flicker == 0 && orbit == 0; }
  /// In whole 512ths of a cell, which a float holds exactly anywhere on a map.
  glm::dvec3 placeAt(double seconds) const;
  glm::dvec3 colourAt(double seconds) const;
  bool operator==(const Light&) const = default;
};

struct Sun {
  glm::dvec3 towards;
  glm::dvec3 colour;

  bool operator==(const Sun&) const = default;
};

struct Lighting {
  glm::dvec3 ambient{0.08, 0.08, 0.1};
  glm::dvec3 lamp{0};  ///< In the player's hand.
  double lampRange = 7;
  std::optional<Sun> sun;
  std::vector<Light> lights;

  /// The lamp with the light of a shot added. `flash` is 0 to 1.
  glm::dvec3 lampWith(double flash) const { return lamp + glm::dvec3(3.4, 2.2, 1) * flash; }
  bool operator==(const Lighting&) const = default;
};

/// The inverse square, held finite close by and brought smoothly to zero at the light's range.
double falloff(glm::dvec3 toLight, double range);

glm::dvec3 linearLight(Rgba colour);

}  // namespace cub
