#include "formats/cub/meaning.hpp"

#include <cmath>

namespace cub {
namespace {

constexpr int kWallFaces = 4;
// A hair off the middle. From there, a shadow's edge would run exactly through the same corners as
// the rays of an eye in the middle of a cell, and rounding would toss two coins for one pixel.
constexpr glm::dvec2 kLightSpot{0.5 + 2.0 / 512, 0.5 + 1.0 / 512};

void readWallFaces(Meaning& meaning, Properties& properties, const ImageUse& use,
                   std::optional<int> all) {
  for (int face = 0; face < kWallFaces; ++face) {
    const std::optional<int> own = properties.material(kWayNames[face], all ? ImageUse{} : use);
    meaning.faces[face] = own ? own : all;
  }
}

std::optional<double> readHeight(Properties& properties, std::string_view name, double most) {
  const std::optional<double> height = properties.number(name, kLowestHeight, most);
  return height ? std::optional(std::round(*height * kHeightSteps) / kHeightSteps) : std::nullopt;
}

void readGround(Meaning& meaning, Properties& properties, const ImageUse& floorUse) {
  meaning.faces[kFaceFloor] = properties.material("floor", floorUse);
  meaning.faces[kFaceCeiling] = properties.material("ceiling");
  if (const std::optional<int> sky = properties.material("sky")) {
    meaning.faces[kFaceCeiling] = sky;
    meaning.hasSky = true;
  }
  if (const std::optional<int> side = properties.material("side"))
    std::fill_n(meaning.faces.begin(), kWallFaces, side);
  meaning.floor = readHeight(properties, "height", 9);
  meaning.ceiling = readHeight(properties, "roof", 10);
  meaning.polish = properties.number("polish", 0, 1);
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

void readSprite(Meaning& meaning, Properties& properties, int image, double size) {
  meaning.image = image;
  meaning.size = properties.number("size", 0.01, 1).value_or(size);
  meaning.lift = properties.number("lift", 0, 14).value_or(0);
}

void readProp(Meaning& meaning, Properties& properties, const ImageUse& use) {
  const std::optional<int> image = properties.material("image", use);
  if (!image) properties.reportMissing("sprite-without-image", "image");
  readSprite(meaning, properties, image.value_or(0), 1);
  meaning.solid = properties.yesOrNo("solid").value_or(false);
}

/// Each thing that an item can give has a built-in image.
void readItem(Meaning& meaning, Properties& properties, const ImageUse& use) {
  Effect& effect = meaning.effect;
  effect = {.health = properties.count("health", 1, kFullHealth).value_or(0),
            .ammo = properties.count("ammo", 1, kMostAmmo).value_or(0),
            .key = properties.text("key")};
  std::string_view builtin = effect.health > 0 ? "potion" : "powder";
  if (!effect.key.empty()) builtin = effect.key == "silver" ? "key_silver" : "key_brass";
  if (effect.isTreasure()) builtin = "chalice";
  readSprite(meaning, properties, properties.materialOr(builtin, "image", use), 0.32);
}

void readDoor(Meaning& meaning, Properties& properties, const ImageUse& use) {
  const std::string key = properties.text("key");
  const std::string_view locked = key == "silver" ? "door_silver" : "door_brass";
  meaning.image = properties.materialOr(key.empty() ? "door" : locked, "image", use);
  meaning.jamb = properties.materialOr("jamb", "jamb", {.cutOut = true});
  meaning.shutsAfter = properties.number("shuts", 0.1, 3600).value_or(0);
  meaning.effect.key = key;
}

Breed readBreed(Properties& properties, ImageLibrary& images) {
  Breed breed;
  const ImageUse sheet{.cutOut = true, .sheet = {kSides, SheetRow::Count}};
  breed.sheet = images.stillsOf(properties.materialOr("knight", "image", sheet));
  breed.size = properties.number("size", 0.1, 2).value_or(breed.size);
  breed.glow = properties.number("glow", 0, 3).value_or(breed.glow);
  breed.health = properties.count("health", 1, 1000).value_or(breed.health);
  breed.damage = properties.count("damage", 0, kFullHealth).value_or(breed.damage);
  breed.speed = properties.number("speed", 0, 6).value_or(breed.speed);
  breed.sight = properties.number("sight", 0, 32).value_or(breed.sight);
  breed.missile = properties.material("throws", {.cutOut = true, .framesPerSecond = 12});
  breed.facing = properties.choice("facing", kWayNames).value_or(breed.facing);
  breed.patrols = properties.yesOrNo("patrol").value_or(false);
  breed.guardsExits = properties.yesOrNo("guard").value_or(false);
  if (breed.sheet.count != 0 && breed.sheet.count != sheet.sheet.x * sheet.sheet.y)
    properties.refuseIfGiven("image", "an enemy's image is one sheet of 8x8 frames",
                             "name one file, like builtin:knight");
  return breed;
}

}  // namespace

Meaning doorMeaning(ImageLibrary& images, std::optional<int> leaf) {
  return {.kind = Kind::Door,
          .image = leaf ? *leaf : images.builtin("door", {.cutOut = true}),
          .jamb = images.builtin("jamb", {.cutOut = true})};
}

Meaning readMeaning(Kind kind, Properties& properties, ImageLibrary& images) {
  Meaning meaning{kind};
  if (kind == Kind::Portal) return meaning;
  if (kind == Kind::Enemy) {
    meaning.breed = readBreed(properties, images);
    readGround(meaning, properties, {});
    refuseLight(properties);
    return meaning;
  }
  ImageUse use = properties.animation(kind == Kind::Trap ? 3 : ImageUse().framesPerSecond);
  use.cutOut = kind == Kind::Door || kind == Kind::Grate || isSprite(kind);
  switch (kind) {
    case Kind::Wall:
    case Kind::Secret:
      readWallFaces(meaning, properties, use, properties.material("image", use));
      break;
    case Kind::Mirror:
      readWallFaces(meaning, properties, use, readTinted(properties, images, use, "mirror"));
      break;
    case Kind::Glass: meaning.image = readTinted(properties, images, use, "stained"); break;
    case Kind::Sprite: readProp(meaning, properties, use); break;
    case Kind::Grate: meaning.image = properties.materialOr("grate", "image", use); break;
    case Kind::Door: readDoor(meaning, properties, use); break;
    case Kind::Item: readItem(meaning, properties, use); break;
    case Kind::Floor:
      meaning.effect.harm = properties.count("harm", 1, kFullHealth).value_or(0);
      break;
    case Kind::Trap:
      readSprite(meaning, properties, properties.materialOr("jet", "image", use), 1);
      meaning.effect.harm = properties.count("harm", 1, kFullHealth).value_or(20);
      break;
    case Kind::Exit:
      readSprite(meaning, properties, properties.materialOr("gate_open", "image", use), 1);
      meaning.shutImage = properties.materialOr("gate", "shut", {.cutOut = true});
      meaning.effect.next = properties.map("next");
      break;
    default: break;
  }
  meaning.glow =
      properties.number("glow", 0, 3).value_or(isSprite(kind) && kind != Kind::Sprite ? 1 : 0);
  if (isWall(kind)) return meaning;
  readGround(meaning, properties, kind == Kind::Floor ? use : ImageUse{});
  if (kind == Kind::Item) {
    refuseLight(properties);
  } else {
    meaning.light = readLight(properties);
  }
  if (kind == Kind::Light && !meaning.light) properties.reportMissing("legend-property", "light");
  return meaning;
}

}  // namespace cub
