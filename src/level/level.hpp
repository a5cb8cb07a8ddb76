#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "image/image.hpp"
#include "level/layout.hpp"
#include "level/pose.hpp"

namespace cub {

/// What covers a surface: one image, or the frames of an animation. A plain colour is a 1x1 image.
struct Material {
  std::vector<int> frames;  ///< Indices into Level::images.
  double framesPerSecond = 8;

  int imageAt(double seconds) const;
  bool operator==(const Material&) const = default;
};

enum class Shape : std::uint8_t {
  Open,
  Wall,
  Outside,  ///< Beyond the walls. As solid as one, but no part of the map.
};

/// What all the cells written with one map character have in common.
struct CellType {
  Shape shape = Shape::Open;
  std::array<Material, kFaceCount> faces;

  bool isBlock() const { return shape == Shape::Wall || shape == Shape::Outside; }
  bool operator==(const CellType&) const = default;
};

/// A loaded map of any format. Its outermost cells are all blocks, so no ray leaves the grid.
struct Level {
  Grid<std::uint8_t> cells;  ///< Indices into `palette`.
  std::vector<CellType> palette;
  std::vector<Image> images;
  Pose start;
  std::optional<glm::ivec2> windowSize;

  const CellType& typeAt(glm::ivec2 cell) const { return palette[cells[cell]]; }
  /// Whether an eye can be here: on the map and in no block.
  bool isOpen(glm::dvec2 position) const;
  bool isAnimated() const;
  bool operator==(const Level&) const = default;
};

/// The pose asked for, or else the level's start. Throws Failure if it is not in the open.
Pose startingPose(const Level& level, const std::optional<Pose>& asked);

}  // namespace cub
