#include "formats/cub/legend.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cub {
namespace {

constexpr std::array<std::string_view, 5> kKindNames{"floor", "wall", "door", "secret", "sprite"};
constexpr char kLevelLine = '\0';

std::string_view after(std::string_view text, std::string_view word) {
  return trimmed(text.substr(word.data() + word.size() - text.data()));
}

void readWallFaces(Meaning& meaning, Properties& properties, const ImageUse& use) {
  constexpr std::array kFaceNames{"north", "east", "south", "west"};
  const std::optional<int> all = properties.material("image", use);
  for (int face = 0; face < std::ssize(kFaceNames); ++face) {
    const std::optional<int> own = properties.material(kFaceNames[face], all ? ImageUse{} : use);
    meaning.faces[face] = own ? own : all;
  }
}

void readPlanes(Meaning& meaning, Properties& properties, const ImageUse& floorUse) {
  meaning.faces[kFaceFloor] = properties.material("floor", floorUse);
  meaning.faces[kFaceCeiling] = properties.material("ceiling");
  if (const std::optional<int> sky = properties.material("sky")) {
    meaning.faces[kFaceCeiling] = sky;
    meaning.hasSky = true;
  }
}

}  // namespace

Meaning doorMeaning(ImageLibrary& images, std::optional<int> leaf, std::optional<int> jamb) {
  return {.kind = Kind::Door,
          .image = leaf ? *leaf : images.builtin("door", {.cutOut = true}),
          .jamb = jamb ? *jamb : images.builtin("jamb", {.cutOut = true})};
}

bool Legend::recognises(std::string_view identifier) {
  return identifier.size() <= 5 &&
         (upperCase(identifier) == "CELL" || upperCase(identifier) == "LEVEL");
}

void Legend::read(const Line& line) {
  const std::string_view identifier = firstWord(line.text);
  if (findings_.rules() == Rules::Strict) {
    findings_.beyondSubject("bonus", "legend lines", "remove the line", line, identifier);
  } else if (upperCase(identifier) == "CELL") {
    readCell(line, after(line.text, identifier));
  } else {
    readLevel(line, after(line.text, identifier));
  }
}

bool Legend::claim(char symbol, const Line& line, std::string_view part) {
  const auto [first, isNew] = claimed_.emplace(symbol, findings_.at(line, part));
  if (isNew) return true;
  findings_.fault({"duplicate-element",
                   inQuotes(part) + " is given twice",
                   "join the two lines, or remove one",
                   findings_.at(line, part),
                   {{"first given here", first->second}}});
  return false;
}

void Legend::readLevel(const Line& line, std::string_view text) {
  if (!claim(kLevelLine, line, firstWord(line.text))) return;
  Properties properties(line, text, findings_, images_);
  const std::optional<Rgba> colour = properties.colour("fog");
  const std::optional<double> distance = properties.number("fog-distance", 0.1, 100'000);
  if (colour || distance) fog_ = Fog{colour.value_or(Rgba(0, 0, 0, 255)), distance.value_or(12)};
  properties.reportUnknown("the level");
}

void Legend::readCell(const Line& line, std::string_view text) {
  const std::string_view symbol = firstWord(text);
  const std::string_view kindName = firstWord(after(text, symbol));
  if (symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~' ||
      symbol.find_first_of("NSEW#") == 0) {
    findings_.fault({"legend-character", inQuotes(symbol) + " cannot be given a meaning",
                     "use one printable ASCII character other than N, S, E, W and #, as in 'cell B "
                     "wall image=brick.png'",
                     findings_.at(line, symbol)});
    return;
  }
  if (!claim(symbol[0], line, symbol)) return;
  const auto* name = std::ranges::find(kKindNames, upperCase(kindName), upperCase);
  if (name == kKindNames.end()) {
    const auto nearest = nearestSpelling(kindName, kKindNames);
    findings_.fault({"legend-kind", inQuotes(kindName) + " is no kind of cell",
                     nearest ? fmt::format("did you mean {}?", *nearest)
                             : fmt::format("the kinds are {}", fmt::join(kKindNames, ", ")),
                     findings_.at(line, kindName)});
    meanings_[symbol[0]].kind = Kind::Wall;  // So that the map draws no second fault.
    return;
  }
  const auto kind = static_cast<Kind>(name - kKindNames.begin());
  if ((symbol == "0" && kind != Kind::Floor) || (symbol == "1" && kind != Kind::Wall)) {
    findings_.fault({"legend-character", "0 is always a floor and 1 a wall",
                     "use another character", findings_.at(line, symbol)});
    return;
  }
  Properties properties(line, after(text, kindName), findings_, images_);
  meanings_[symbol[0]] = readMeaning(kind, line, properties);
  properties.reportUnknown(fmt::format("a {}", *name));
}

Meaning Legend::readMeaning(Kind kind, const Line& line, Properties& properties) {
  ImageUse use = properties.animation();
  use.cutOut = kind == Kind::Door || kind == Kind::Sprite;
  Meaning meaning{kind};
  if (kind == Kind::Wall || kind == Kind::Secret) readWallFaces(meaning, properties, use);
  if (kind == Kind::Door) {
    const std::optional<int> leaf = properties.material("image", use);
    meaning = doorMeaning(images_, leaf, properties.material("jamb", {.cutOut = true}));
    meaning.shutsAfter = properties.number("shuts", 0.1, 3600).value_or(0);
  }
  if (kind == Kind::Sprite) {
    const std::optional<int> image = properties.material("image", use);
    if (!image) {
      findings_.fault({"sprite-without-image", "this sprite has no image", "add image=PATH",
                       findings_.at(line, line.text.substr(line.text.size()))});
    }
    meaning.image = image.value_or(0);
    meaning.size = properties.number("size", 0.01, 1).value_or(1);
    meaning.lift = properties.number("lift", 0, 1).value_or(0);
    meaning.solid = properties.yesOrNo("solid").value_or(false);
  }
  if (kind != Kind::Wall) readPlanes(meaning, properties, kind == Kind::Floor ? use : ImageUse{});
  return meaning;
}

}  // namespace cub
