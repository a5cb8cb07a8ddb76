#pragma once

#include "render/acceleration/distance_field.hpp"
#include "render/view/view.hpp"

namespace cub {

/// The full-screen map.
class MapView {
 public:
  explicit MapView(bool open) : open_(open) {}

  bool isOpen() const { return open_; }
  void toggle() { open_ = !open_; }
  /// Each notch is a quarter nearer.
  void zoom(double notches, const Level& level, glm::ivec2 size);

  /// `eyes` itself, unless the map is open.
  View viewOf(const Level& level, const DistanceField& field, const View& eyes) const;

 private:
  double scaleFor(const Level& level, glm::ivec2 size) const;

  bool open_;
  std::optional<double> cellsHigh_;  ///< How many fit the window, once the player has chosen.
};

}  // namespace cub
