#include "world/formats/cub/cell_spec.hpp"

#include <cmath>

namespace cub {
namespace {

constexpr int kWallFaces = 4;
// A hair off the middle. From there, a shadow's edge would run exactly through the same corners as
// the rays of an eye in the middle of a cell, and rounding would toss two coins for one pixel.
constexpr glm::dvec2 kLightSpot{0.5 + 2.0 / 512, 0.5 + 1.0 / 512};

void readWallFaces(CellSpec& spec, Properties& properties, const ImageUse& use,
                   std::optional<int> all) {
  for (int face = 0; face < kWallFaces; ++face) {
    const std::optional<int> own = properties.material(kWayNames[face], all ? ImageUse{} : use);
    spec.faces[face] = own ? own : all;
  }
}

std::optional<double> readHeight(Properties& properties, std::string_view name, double most) {
  const std::optional<double> height = properties.number(name, kLowestHeight, most);
  return height ? std::optional(std::round(*height * kHeightSteps) / kHeightSteps) : std::nullopt;
}

void readGround(CellSpec& spec, Properties& properties, const ImageUse& floorUse) {
  spec.faces[kFaceFloor] = properties.material("floor", floorUse);
  spec.faces[kFaceCeiling] = properties.material("ceiling");
  if (const std::optional<int> sky = properties.material("sky")) {
    spec.faces[kFaceCeiling] = sky;
    spec.hasSky = true;
  }
  if (const std::optional<int> side = properties.material("side"))
    std::fill_n(spec.faces.begin(), kWallFaces, side);
  spec.floor = readHeight(properties, "height", 9);
  spec.ceiling = readHeight(properties, "roof", 10);
  spec.polish = properties.number("polish", 0, 1);
}

Finish readFinish(Properties& properties, const ImageUse& use, bool isFloor) {
  return {properties.material("normal", {.sheet = use.sheet}), properties.number("bump", 0, 8),
          properties.number("gloss", 0, 1),
          isFloor ? properties.number("ripple", 0, 1) : std::nullopt};
}

std::optional<Light> readLight(Properties& properties) {
  const std::optional<Rgba> colour = properties.colour("light");
  const Light light{
      {kLightSpot, properties.number("light-height", 0, 14).value_or(0.7)},
      linearLight(colour.value_or(Rgba(0))) * 3.0 * properties.number("power", 0, 20).value_or(1),
      properties.number("range", 1, 16).value_or(6),
      properties.number("flicker", 0, 1).value_or(0),
      properties.number("orbit", 0, 2).value_or(0),
      properties.number("period", 0.1, 3600).value_or(6)};
  return colour ? std::optional(light) : std::nullopt;
}

void refuseLight(Properties& properties) {
  properties.refuseIfGiven(
      "light", "a light stays in its cell, so nothing that moves or is picked up can have one",
      "leave it out: glow= makes this shine, and a 'light' cell can stand beside it");
}

/// For glass or a mirror: an image, or else a tint all over, or else the built-in image.
int readTinted(Properties& properties, ImageLibrary& images, const ImageUse& use,
               std::string_view builtin) {
  const std::optional<int> image = properties.material("image", use);
  const std::optional<Rgba> tint = properties.colour("tint");
  if (image) return *image;
  return tint ? images.plain(*tint * Rgba(1, 1, 1, 0)) : images.builtin(builtin);
}

void readSprite(CellSpec& spec, Properties& properties, int image, double size) {
  spec.image = image;
  spec.size = properties.number("size", 0.01, 1).value_or(size);
  spec.lift = properties.number("lift", 0, 14).value_or(0);
}

void readProp(CellSpec& spec, Properties& properties, const ImageUse& use) {
  const std::optional<int> image = properties.material("image", use);
  if (!image) properties.reportMissing("sprite-without-image", "image");
  readSprite(spec, properties, image.value_or(0), 1);
  spec.solid = properties.yesOrNo("solid").value_or(false);
}

/// Each thing that an item can give has a built-in image.
void readItem(CellSpec& spec, Properties& properties, const ImageUse& use) {
  Effect& effect = spec.effect;
  effect = {.health = properties.count("health", 1, kFullHealth).value_or(0),
            .ammo = properties.count("ammo", 1, kMostAmmo).value_or(0),
            .key = properties.text("key")};
  std::string_view builtin = effect.health > 0 ? "potion" : "powder";
  if (!effect.key.empty()) builtin = effect.key == "silver" ? "key_silver" : "key_brass";
  if (effect.isTreasure()) builtin = "chalice";
  readSprite(spec, properties, properties.materialOr(builtin, "image", use), 0.32);
}

void readDoor(CellSpec& spec, Properties& properties, const ImageUse& use) {
  const std::string key = properties.text("key");
  const std::string_view locked = key == "silver" ? "door_silver" : "door_brass";
  spec.image = properties.materialOr(key.empty() ? "door" : locked, "image", use);
  spec.jamb = properties.materialOr("jamb", "jamb", {.cutOut = true});
  spec.shutsAfter = properties.number("shuts", 0.1, 3600).value_or(0);
  spec.effect.key = key;
}

EnemyType readEnemyType(Properties& properties, ImageLibrary& images) {
  EnemyType enemyType;
  const ImageUse sheet{.cutOut = true, .sheet = {kSides, SheetRow::Count}};
  enemyType.sheet = images.framesOf(properties.materialOr("knight", "image", sheet));
  enemyType.size = properties.number("size", 0.1, 2).value_or(enemyType.size);
  enemyType.glow = properties.number("glow", 0, 3).value_or(enemyType.glow);
  enemyType.health = properties.count("health", 1, 1000).value_or(enemyType.health);
  enemyType.damage = properties.count("damage", 0, kFullHealth).value_or(enemyType.damage);
  enemyType.speed = properties.number("speed", 0, 6).value_or(enemyType.speed);
  enemyType.sight = properties.number("sight", 0, 32).value_or(enemyType.sight);
  enemyType.missile = properties.material("throws", {.cutOut = true, .framesPerSecond = 12});
  enemyType.facing = properties.choice("facing", kWayNames).value_or(enemyType.facing);
  enemyType.patrols = properties.yesOrNo("patrol").value_or(false);
  enemyType.guardsExits = properties.yesOrNo("guard").value_or(false);
  if (enemyType.sheet.count != 0 && enemyType.sheet.count != sheet.sheet.x * sheet.sheet.y)
    properties.refuseIfGiven("image", "an enemy's image is one sheet of 8x8 frames",
                             "name one file, like builtin:knight");
  return enemyType;
}

}  // namespace

CellSpec doorSpec(ImageLibrary& images, std::optional<int> leaf) {
  return {.kind = Kind::Door,
          .image = leaf ? *leaf : images.builtin("door", {.cutOut = true}),
          .jamb = images.builtin("jamb", {.cutOut = true})};
}

CellSpec readCellSpec(Kind kind, Properties& properties, ImageLibrary& images) {
  CellSpec spec{kind};
  if (kind == Kind::Portal) return spec;
  if (kind == Kind::Enemy) {
    spec.enemyType = readEnemyType(properties, images);
    readGround(spec, properties, {});
    refuseLight(properties);
    return spec;
  }
  ImageUse use = properties.animation(kind == Kind::Trap ? 3 : ImageUse().framesPerSecond);
  use.cutOut = kind == Kind::Door || kind == Kind::Grate || isSprite(kind);
  switch (kind) {
    case Kind::Wall:
    case Kind::Secret:
      readWallFaces(spec, properties, use, properties.material("image", use));
      break;
    case Kind::Mirror:
      readWallFaces(spec, properties, use, readTinted(properties, images, use, "mirror"));
      break;
    case Kind::Glass: spec.image = readTinted(properties, images, use, "stained"); break;
    case Kind::Sprite: readProp(spec, properties, use); break;
    case Kind::Grate: spec.image = properties.materialOr("grate", "image", use); break;
    case Kind::Door: readDoor(spec, properties, use); break;
    case Kind::Item: readItem(spec, properties, use); break;
    case Kind::Floor:
      spec.effect.harm = properties.count("harm", 1, kFullHealth).value_or(0);
      break;
    case Kind::Trap:
      readSprite(spec, properties, properties.materialOr("jet", "image", use), 1);
      spec.effect.harm = properties.count("harm", 1, kFullHealth).value_or(20);
      break;
    case Kind::Exit:
      readSprite(spec, properties, properties.materialOr("gate_open", "image", use), 1);
      spec.shutImage = properties.materialOr("gate", "shut", {.cutOut = true});
      spec.effect.next = properties.map("next");
      break;
    default: break;
  }
  spec.glow =
      properties.number("glow", 0, 3).value_or(isSprite(kind) && kind != Kind::Sprite ? 1 : 0);
  if (!isSprite(kind)) spec.finish = readFinish(properties, use, kind == Kind::Floor);
  if (isWall(kind)) return spec;
  readGround(spec, properties, kind == Kind::Floor ? use : ImageUse{});
  if (kind == Kind::Item) {
    refuseLight(properties);
  } else {
    spec.light = readLight(properties);
  }
  if (kind == Kind::Light && !spec.light) properties.reportMissing("legend-property", "light");
  return spec;
}

}  // namespace cub
