#pragma once

#include "world/formats/cub/properties.hpp"

namespace cub {

enum class Kind {
  Floor,
  Wall,
  Door,
  Secret,
  Sprite,
  Glass,
  Grate,
  Mirror,
  Portal,
  Light,
  Item,
  Trap,
  Exit,
  Enemy
};

/// Whether a cell of this kind closes the map.
constexpr bool isWall(Kind kind) {
  return kind == Kind::Wall || kind == Kind::Mirror || kind == Kind::Portal;
}

constexpr bool isHung(Kind kind) {
  return kind == Kind::Door || kind == Kind::Glass || kind == Kind::Grate;
}

constexpr bool isSprite(Kind kind) {
  return kind == Kind::Sprite || kind == Kind::Item || kind == Kind::Trap || kind == Kind::Exit;
}

/// What a map character means. Whatever is left unsaid comes from the header or the cells around.
struct CellSpec {
  Kind kind = Kind::Floor;
  std::array<std::optional<int>, kFaceCount> faces;  ///< Materials, as are `image` and `jamb`.
  bool hasSky = false;
  int image = 0;
  int jamb = 0;
  std::optional<double> size;  ///< Without it, a sprite is stretched to fill its cell.
  double lift = 0;
  bool solid = false;
  double shutsAfter = 0;
  std::optional<double> floor;
  std::optional<double> ceiling;
  std::optional<double> polish;
  double glow = 0;
  Finish finish;  ///< Of a wall's sides, of what is hung in a doorway, or else of the floor.
  std::optional<Light> light;  ///< Its place is from the corner of its cell's floor.
  Effect effect;
  int shutImage = 0;  ///< Of an exit.
  EnemyType enemyType;
  Place place;
};

CellSpec readCellSpec(Kind kind, Properties& properties, ImageLibrary& images);

/// A door with the built-in frame, and the built-in leaf unless given another.
CellSpec doorSpec(ImageLibrary& images, std::optional<int> leaf);

}  // namespace cub
