#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/image/mipmaps.hpp"
#include "world/level/game_rules.hpp"
#include "world/level/layout.hpp"
#include "world/level/lighting.hpp"
#include "world/level/pose.hpp"

namespace cub {

constexpr size_t kMostCellTypes = 256;
constexpr int kPushWallTravel = 2;  ///< The most cells that a push wall slides.

/// What a map says of how a surface takes the light.
struct Finish {
  std::optional<int> normals;  ///< The material that is its normal map.
  std::optional<double> bump;
  std::optional<double> gloss;
  std::optional<double> ripple;

  bool operator==(const Finish&) const = default;
};

/// What covers a surface: one image, or the frames of an animation. A plain colour is a 1x1 image.
struct Material {
  std::vector<int> frames;  ///< Indices into Level::images.
  double framesPerSecond = 8;
  Finish finish;
  /// The relief of each frame, as an image. Every material of a level has them, or none does.
  std::vector<int> reliefs;

  size_t frameAt(double seconds) const;
  double ripple() const { return finish.ripple.value_or(0); }
  bool operator==(const Material&) const = default;
};

enum class Shape : std::uint8_t {
  Open,
  Door,  ///< Its first panel is the leaf, which opens by sliding in its own direction.
  Pane,  ///< Glass or a grate: its first panel is in the way.
  Collectible,
  Trap,      ///< Its first panel is animated, and harms during the second half of each round.
  ShutExit,  ///< It opens when nothing is left to collect, or no guard is left.
  Exit,
  Wall,
  PushWall,  ///< Users know it as a secret wall.
  Mirror,    ///< A wall that reflects where its image is clear.
  Portal,
  Outside,  ///< Beyond the walls. As solid as one, but no part of the map.
};

/// Where a portal's cell leads.
struct Portal {
  glm::ivec2 exit{0};  ///< The open cell that takes its place.
  int turns = 0;       ///< Quarters, clockwise.
  double rise = 0;

  /// A direction on the far side.
  glm::dvec2 turned(glm::dvec2 way) const;
  /// A point on the far side. `cell` is the portal's own.
  glm::dvec2 carried(glm::ivec2 cell, glm::dvec2 point) const;
  /// As `carried`, for a point in the portal, held inside the cell that it comes to.
  glm::dvec2 landing(glm::ivec2 cell, glm::dvec2 point) const;
  bool operator==(const Portal&) const = default;
};

/// What cells that look and behave alike have in common.
struct CellType {
  Shape shape = Shape::Open;
  std::array<int, kFaceCount> faces{};  ///< Indices into Level::materials.
  bool hasSky = false;                  ///< The ceiling's material is a panorama.
  std::vector<Panel> panels;
  double floor = 0;  ///< Heights are multiples of 1 / kHeightSteps.
  double ceiling = 1;
  double glow = 0;    ///< Of its walls and floor.
  double polish = 0;  ///< The share of its floor's colour that is reflection.
  Portal portal;
  Effect effect;
  double solidRadius = 0;    ///< Of a post in the middle of the cell.
  double shutsAfter = 0;     ///< Seconds that a door stays open; 0 for ever.
  std::uint8_t vacated = 0;  ///< The type that is left when what is here has moved, opened or gone.
  std::uint8_t inSight = 0;  ///< The type that a plan shows while the player can see the cell.
  std::uint8_t thinWalls = 0;  ///< A bit for each side that has one, in the order of kNeighbours.

  bool isBlock() const { return shape >= Shape::Wall; }
  bool hasThinWall(int side) const { return (thinWalls >> side & 1) != 0; }
  bool hasFlatPanel() const { return !std::ranges::all_of(panels, &Panel::isBillboard); }
  bool isEmpty() const { return !isBlock() && panels.empty() && thinWalls == 0; }
  bool operator==(const CellType&) const = default;
};

struct Fog {
  Rgba colour;
  double distance;  ///< At which half of a surface's own colour is left.

  bool operator==(const Fog&) const = default;
};

/// How a level looks from above.
enum class MapStyle {
  Chart = kStyleChart,  ///< Dimmed, with the region in sight.
  Board = kStyleBoard,  ///< As it is, to be played on one cell at a time.
  Plan = kStylePlan,    ///< Lines on paper, with the cells in sight.
};

/// How a file's own coordinates lie on the grid, where they are not simply cells and headings.
/// Its y grows north, and its angles anticlockwise from east.
struct FileFrame {
  glm::dvec2 origin;  ///< The file's coordinates at the grid's corner.
  double wallHeight;  ///< In the file's units.

  bool operator==(const FileFrame&) const = default;
};

/// A loaded map of any format. Its outermost cells are all blocks, so no ray leaves the grid.
struct Level {
  Grid<std::uint8_t> cells;  ///< Indices into `palette`.
  std::vector<CellType> palette;
  std::vector<Material> materials;
  std::vector<Image> images;
  std::vector<Silhouette> silhouettes;  ///< Of each image that is a picture, as are the tones.
  std::vector<Tone> tones;
  LazyMipmaps mipmaps;
  Pose start;  ///< Its eye's height is above the floor.
  std::optional<glm::ivec2> windowSize;
  std::optional<Fog> fog;
  std::optional<Lighting> lighting;
  std::optional<double> fov;
  glm::dvec2 cellSize{1};     ///< In wall heights.
  double playerRadius = 0.2;  ///< In wall heights.
  /// For thin walls: the colour on each cell's west side, and on its north side.
  std::array<Image, 2> edgeColours;
  GameRules rules;
  MapStyle mapStyle = MapStyle::Chart;
  std::optional<FileFrame> fileFrame;
  glm::ivec2 margin{0};  ///< Columns and rows of wall added before the file's first.
  int border = 0;        ///< Rings of outside cells added around the whole map.

  const CellType& typeAt(glm::ivec2 cell) const { return palette[cells[cell]]; }
  /// The cell may be off the map.
  bool has(Shape shape, glm::ivec2 cell) const {
    return cells.contains(cell) && typeAt(cell).shape == shape;
  }
  /// The index of the image that a material shows at a time.
  int imageOf(int material, double seconds) const;
  /// Of what a panel shows at a time, from any side.
  Silhouette silhouetteOf(const Panel& panel, double seconds) const;
  /// Of a face of a cell, in a level with lighting.
  Radiosity radiosityOf(const CellType& type, int face) const;
  /// The share of the light in the air that one cell of it scatters.
  double haze() const;
  bool contains(glm::dvec2 position) const;
  /// Whether an eye can be here: on the map and in no block.
  bool isOpen(glm::dvec2 position) const;
  bool hasThinWalls() const { return !edgeColours[0].values().empty(); }
  /// The colour of the thin wall on one side of a cell.
  Rgba edgeColour(glm::ivec2 cell, int side) const;
  double wallHeightInFile() const { return fileFrame ? fileFrame->wallHeight : 1; }
  bool isAnimated() const;
  /// Whether any scene of this level can have one.
  bool hasPanels() const;
  bool hasEnemies() const { return !rules.enemyTypes.empty(); }
  bool hasHeights() const;
  bool hasFlatPanels() const;
  bool hasRelief() const { return !materials[0].reliefs.empty(); }
  bool hasGlass() const;
  bool hasPolish() const;
  bool hasPassages() const { return has(Shape::Mirror) || has(Shape::Portal); }
  /// Whether any type of cell has this shape.
  bool has(Shape shape) const;
  /// Whether rays need more than flat ground and the first thing that they hit.
  bool isTerrain() const;
  /// Whether an open cell has another beside it with other heights, sky or polish.
  bool isLedge(glm::ivec2 cell) const;
  /// A bit for each side of an open cell that has a plain wall, then for each corner that juts in.
  int wallsAround(glm::ivec2 cell) const;
  bool operator==(const Level&) const = default;
};

/// Turns an eye's height above the floor into its true height, under the ceiling.
Pose standOnFloor(const Level& level, Pose pose);

/// Between the grid's coordinates and those that users of this level read and write.
Pose poseForUser(const Level& level, Pose pose);
Pose poseFromUser(const Level& level, Pose pose);

/// The user's pose, or else the level's start. Throws Failure if it is not in the open.
Pose startingPose(const Level& level, const std::optional<Pose>& asked);

}  // namespace cub
