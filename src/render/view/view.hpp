#pragma once

#include <glm/vec3.hpp>

#include <cmath>
#include <optional>

#include "world/level/scene.hpp"

namespace cub {

enum class Look {
  Classic,  ///< Exact texels: no filtering or lighting.
  Full,
};

/// The grades of the full look.
enum class Quality {
  Low,
  High,  ///< With relief, gloss, ripples, sharp floors, bloom and shafts of light.
};

enum class Viewpoint { First, Top };

/// Unless the user has said, only a board is seen from above.
bool isSeenFromAbove(const Level& level, std::optional<Viewpoint> asked);

/// The level from above, north up.
struct TopView {
  glm::dvec2 centre;
  double scale;            ///< Pixels to a wall's height.
  double sightSpread = 1;  ///< The tangent of half the player's field of view.
  std::vector<float>
      sight;  ///< In wall heights, how far ahead each of kSightRays rays gets, from left to right.

  bool operator==(const TopView&) const = default;
};

/// All that a renderer needs besides the level.
struct View {
  Pose pose;
  glm::ivec2 size{640, 360};
  std::optional<double> fov;  ///< Horizontal, in degrees.
  Look look = Look::Full;
  double time = 0;  ///< Seconds, for animation.
  Scene scene;
  std::optional<TopView> top;  ///< Without it, the view is through the player's eyes.
  bool antialias = false;      ///< Four rays for each pixel.
  double flash = 0;            ///< Of the gun, from 0 to 1.
  Quality quality = Quality::High;
  double brightness = 1;  ///< Of the full look.

  bool isHighGrade() const { return look == Look::Full && quality == Quality::High && !top; }
  bool hasBloom(const Level& level) const { return isHighGrade() && level.lighting; }
  bool hasShafts(const Level& level) const { return isHighGrade() && level.haze() > 0; }
  /// The side of the blocks of pixels for which bloom and shafts are worked out.
  int blockSide() const { return std::max({1, (size.y + 45) / 90, (size.x + 80) / 160}); }
  glm::ivec2 blocks() const { return (size + blockSide() - 1) / blockSide(); }
  /// Of ripples, from 0 to 1.
  double wavePhase() const { return std::fmod(time / 3, 1.0); }
  bool operator==(const View&) const = default;
};

/// The horizontal angle of a picture that would show `fov` at 4:3. A wider one sees more.
double widenedFov(double fov, glm::ivec2 size);

/// A pinhole camera. z is up; `right` and `up` span one pixel on a screen 1 away. Its vectors are
/// in cells.
struct Camera {
  Camera(const Level& level, const View& view);

  /// The ray through a point of the picture, in pixels from its top-left corner.
  glm::dvec3 rayThrough(glm::dvec2 point) const {
    return forward + right * (point.x - centre.x) + up * (centre.y - point.y);
  }

  /// No ray of the picture is longer.
  double longestRay() const;

  double focalLength;  ///< In pixels.
  glm::dvec2 centre;
  glm::dvec3 eye;
  glm::dvec3 forward{};
  glm::dvec3 right{};
  glm::dvec3 up{};
};

}  // namespace cub
