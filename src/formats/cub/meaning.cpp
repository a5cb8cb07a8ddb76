#include "formats/cub/meaning.hpp"

#include <cmath>

namespace cub {
namespace {

constexpr int kWallFaces = 4;

void readWallFaces(Meaning& meaning, Properties& properties, const ImageUse& use,
                   std::optional<int> all) {
  constexpr std::array kFaceNames{"north", "east", "south", "west"};
  for (int face = 0; face < kWallFaces; ++face) {
    const std::optional<int> own = properties.material(kFaceNames[face], all ? ImageUse{} : use);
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
      {0.5, 0.5, properties.number("light-height", 0, 14).value_or(0.7)},
      linearLight(colour.value_or(Rgba(0))) * 3.0 * properties.number("power", 0, 20).value_or(1),
      properties.number("range", 1, 16).value_or(6),
      properties.number("flicker", 0, 1).value_or(0),
      properties.number("orbit", 0, 2).value_or(0),
      properties.number("period", 0.1, 3600).value_or(6)};
  return colour ? std::optional(light) : std::nullopt;
}

/// For glass or a mirror: an image, or else a tint all over, or else the built-in image.
int readTinted(Properties& properties, ImageLibrary& images, const ImageUse& use,
               std::string_view builtin) {
  const std::optional<int> image = properties.material("image", use);
  const std::optional<Rgba> tint = properties.colour("tint");
  if (image) return *image;
  return tint ? images.plain(*tint * Rgba(1, 1, 1, 0)) : images.builtin(builtin);
}

void readSprite(Meaning& meaning, Properties& properties, const ImageUse& use) {
  const std::optional<int> image = properties.material("image", use);
  if (!image) properties.reportMissing("sprite-without-image", "image");
  meaning.image = image.value_or(0);
  meaning.size = properties.number("size", 0.01, 1).value_or(1);
  meaning.lift = properties.number("lift", 0, 14).value_or(0);
  meaning.solid = properties.yesOrNo("solid").value_or(false);
}

}  // namespace

Meaning doorMeaning(ImageLibrary& images, std::optional<int> leaf, std::optional<int> jamb) {
  return {.kind = Kind::Door,
          .image = leaf ? *leaf : images.builtin("door", {.cutOut = true}),
          .jamb = jamb ? *jamb : images.builtin("jamb", {.cutOut = true})};
}

Meaning readMeaning(Kind kind, Properties& properties, ImageLibrary& images) {
  Meaning meaning{kind};
  if (kind == Kind::Portal) return meaning;
  ImageUse use = properties.animation();
  use.cutOut = kind == Kind::Door || kind == Kind::Sprite || kind == Kind::Grate;
  switch (kind) {
    case Kind::Wall:
    case Kind::Secret:
      readWallFaces(meaning, properties, use, properties.material("image", use));
      break;
    case Kind::Mirror:
      readWallFaces(meaning, properties, use, readTinted(properties, images, use, "mirror"));
      break;
    case Kind::Glass: meaning.image = readTinted(properties, images, use, "stained"); break;
    case Kind::Sprite: readSprite(meaning, properties, use); break;
    case Kind::Grate: {
      const std::optional<int> image = properties.material("image", use);
      meaning.image = image ? *image : images.builtin("grate", {.cutOut = true});
      break;
    }
    case Kind::Door: {
      const std::optional<int> leaf = properties.material("image", use);
      meaning = doorMeaning(images, leaf, properties.material("jamb", {.cutOut = true}));
      meaning.shutsAfter = properties.number("shuts", 0.1, 3600).value_or(0);
      break;
    }
    default: break;
  }
  meaning.glow = properties.number("glow", 0, 3).value_or(0);
  if (isWall(kind)) return meaning;
  readGround(meaning, properties, kind == Kind::Floor ? use : ImageUse{});
  meaning.light = readLight(properties);
  if (kind == Kind::Light && !meaning.light) properties.reportMissing("legend-property", "light");
  return meaning;
}

}  // namespace cub
