#include "world/formats/cub/legend.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/level/trigonometry.hpp"

namespace cub {
namespace {

constexpr auto kKindNames =
    std::to_array<std::string_view>({"floor", "wall", "door", "secret", "sprite", "glass", "grate",
                                     "mirror", "portal", "light", "item", "trap", "exit", "enemy"});
constexpr char kLevelLine = '\0';

std::string_view after(std::string_view text, std::string_view word) {
  return trimmed(text.substr(word.data() + word.size() - text.data()));
}

std::optional<Lighting> readLighting(Properties& properties) {
  Lighting lighting;
  const std::optional<Rgba> ambient = properties.colour("ambient");
  const std::optional<Rgba> sun = properties.colour("sun");
  const std::optional<Rgba> lamp = properties.colour("lamp");
  const glm::dvec2 bearing = forwardOf(properties.number("sun-heading", -360, 360).value_or(215));
  const glm::dvec2 tilt = unitCircle(properties.number("sun-pitch", 10, 90).value_or(48));
  lighting.lampRange = properties.number("lamp-range", 1, 32).value_or(lighting.lampRange);
  const std::optional<double> dust = properties.number("dust", 0, 1);
  lighting.dust = dust.value_or(0);
  if (ambient) lighting.ambient = linearLight(*ambient);
  if (sun) lighting.sun = {{bearing * tilt.x, tilt.y}, linearLight(*sun) * 1.6};
  if (lamp) lighting.lamp = linearLight(*lamp) * 2.5;
  return ambient || sun || lamp || dust ? std::optional(lighting) : std::nullopt;
}

}  // namespace

bool Legend::recognises(std::string_view identifier) {
  return identifier.size() <= 5 &&
         (upperCase(identifier) == "CELL" || upperCase(identifier) == "LEVEL");
}

bool Legend::canDefine(std::string_view character) {
  return character.size() == 1 && character[0] > ' ' && character[0] <= '~' &&
         character.find_first_of("NSEW#") != 0;
}

void Legend::read(const Line& line) {
  const std::string_view identifier = firstWord(line.text);
  if (findings_.isStrict()) {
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
  lighting_ = readLighting(properties);
  bump_ = properties.number("bump", 0, 8).value_or(0);
  rules_.title = properties.text("title");
  rules_.brief = properties.text("brief");
  rules_.ammo = properties.count("ammo", 1, kMostAmmo).value_or(rules_.ammo);
  properties.reportUnknown("the level");
}

void Legend::readCell(const Line& line, std::string_view text) {
  const std::string_view symbol = firstWord(text);
  const std::string_view kindWord = firstWord(after(text, symbol));
  const std::string_view kindName = kindWord.substr(0, kindWord.find('#'));
  if (!canDefine(symbol)) {
    findings_.fault({"legend-character", inQuotes(symbol) + " cannot be given a meaning",
                     "use one printable ASCII character other than N, S, E, W and #, as in 'cell B "
                     "wall image=brick.png'",
                     findings_.at(line, symbol)});
    return;
  }
  if (!claim(symbol[0], line, symbol)) return;
  const auto name = std::ranges::find(kKindNames, upperCase(kindName), upperCase);
  if (name == kKindNames.end()) {
    const auto nearest = kindName.empty() ? std::nullopt : nearestSpelling(kindName, kKindNames);
    findings_.fault({"legend-kind",
                     kindName.empty() ? "the kind of cell is missing"
                                      : inQuotes(kindName) + " is no kind of cell",
                     nearest ? fmt::format("did you mean {}?", *nearest)
                             : fmt::format("the kinds are {}", fmt::join(kKindNames, ", ")),
                     findings_.at(line, kindName)});
    specs_[symbol[0]].kind = Kind::Wall;  // So that the map draws no second fault.
    return;
  }
  const auto kind = static_cast<Kind>(name - kKindNames.begin());
  if ((symbol == "0" && kind != Kind::Floor) || (symbol == "1" && kind != Kind::Wall)) {
    findings_.fault({"legend-character", "0 is always a floor and 1 a wall",
                     "use another character", findings_.at(line, symbol)});
    return;
  }
  Properties properties(line, after(text, kindName), findings_, images_);
  specs_[symbol[0]] = readCellSpec(kind, properties, images_);
  specs_[symbol[0]].place = findings_.at(line, symbol);
  properties.reportUnknown(
      fmt::format("{} {}", name->find_first_of("aeiou") == 0 ? "an" : "a", *name));
}

}  // namespace cub
