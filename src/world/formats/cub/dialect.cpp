#include "world/formats/cub/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "world/formats/cub/closure.hpp"
#include "world/formats/cub/values.hpp"

namespace cub {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSkipped = "skipped the line";

/// `door_texture` and `TEX_DOOR` are both DOOR.
std::string stemOf(std::string_view name) {
  const std::string upper = upperCase(name);
  std::string stem;
  for (const std::string_view part : split(upper, '_')) {
    constexpr std::array<std::string_view, 8> kFiller{"TEX",   "TEXT", "TEXTURE", "IMG",
                                                      "IMAGE", "PATH", "COLOR",   "COLOUR"};
    if (!std::ranges::contains(kFiller, part)) stem += part;
  }
  return stem;
}

/// The map character that a line is about: `3`, or `WALL3` and its like.
std::optional<char> characterOf(const ForeignLine& foreign) {
  const std::string stem = stemOf(foreign.name);
  const std::string_view word = trimmedEnd(stem, kDigits);
  if (foreign.name.size() == 1) return foreign.name[0];
  if (word.size() + 1 == stem.size() && (word.empty() || word == "WALL" || word == "WL"))
    return stem.back();
  return std::nullopt;
}

/// By where the character stands, and else by what the author calls its image.
Kind kindOf(const ForeignLine& foreign, bool isOnEdge) {
  const std::string called = upperCase(std::string(foreign.name) + ' ' +
                                       pathWritten(firstWord(foreign.value)).filename().string());
  const auto mentions = [&](std::string_view word) { return called.contains(word); };
  if (isOnEdge) return Kind::Wall;
  if (mentions("DOOR")) return Kind::Door;
  return mentions("WALL") || called.starts_with("WL") ? Kind::Wall : Kind::Sprite;
}

}  // namespace

ForeignLine ForeignLine::from(const Line& line) {
  const std::string_view text = trimmed(line.text);
  std::string_view name = firstWord(text);
  // The value may be joined on, as in `NO./a.xpm` and `F10,20,30`.
  const size_t end = name.find_first_of(":=./,#", 1);
  if (end != std::string_view::npos)
    name = name[end] == ',' ? trimmedEnd(name.substr(0, end), kDigits) : name.substr(0, end);
  std::string_view value = trimmed(text.substr(name.size()));
  if (value.starts_with(':') || value.starts_with('=')) value = trimmed(value.substr(1));
  return {line, name, value};
}

bool ForeignLine::names(Element element) const {
  constexpr size_t kLongestName = 32;
  if (name.size() > kLongestName || value.empty()) return false;
  std::string stem = stemOf(name);
  // DOOR1 is the first door, but S1 is a second sprite.
  if (stem.size() > 2 && trimmedEnd(stem, kDigits).size() + 1 == stem.size() && stem.back() <= '1')
    stem.pop_back();
  if (!std::ranges::contains(words(factsOf(element).otherNames), stem)) return false;
  const bool wantsColour = element == Element::Floor || element == Element::Ceiling;
  return element <= Element::East || element == Element::Size ||
         wantsColour == guessColour(value).has_value();
}

void Dialect::add(const Line& line) {
  ForeignLine foreign = ForeignLine::from(line);
  if (line.text.size() > kMaxHeaderLineBytes || lines_.size() == Findings::kMostGuesses)
    return list(foreign, kSkipped);
  foreign.value = withoutComment(foreign.value, images_);
  lines_.push_back(foreign);
}

void Dialect::list(const ForeignLine& foreign, std::string_view guess) {
  const std::string_view word = firstWord(foreign.line.text);
  findings_.faultOrGuess({"unknown-identifier", "unknown identifier " + inQuotes(word), "",
                          findings_.at(foreign.line, word)},
                         guess);
}

std::optional<ForeignLine> Dialect::take(Element element) {
  for (ForeignLine& foreign : lines_) {
    if (!foreign.names(element)) continue;
    if (element != Element::Size && !guessColour(foreign.value) && !images_.canGuess(foreign.value))
      continue;
    foreign.used = true;
    list(foreign, fmt::format("took it for the {}", factsOf(element).meaning));
    return foreign;
  }
  return std::nullopt;
}

std::map<char, CellSpec> Dialect::takeArt(const Grid<std::uint8_t>& symbols, const Roles& roles) {
  std::map<char, CellSpec> specs;
  for (ForeignLine& foreign : lines_) {
    const char symbol = characterOf(foreign).value_or(' ');
    if (foreign.used || symbol <= ' ' || symbol > '~' || roles[symbol] != Role::Unknown ||
        specs.contains(symbol) || cellsWith(symbols, symbol, 1).empty() ||
        !images_.canGuess(foreign.value))
      continue;
    foreign.used = true;
    const Kind kind = kindOf(foreign, touchesOutside(symbols, symbol));
    const auto image = [&](std::string_view what, Element like) {
      list(foreign, fmt::format("took it for the image of '{}', {}", symbol, what));
      return images_.material(foreign.line, foreign.value, imageUseOf(like));
    };
    if (kind == Kind::Door) {
      specs[symbol] = doorSpec(images_, image("a door", Element::Door));
    } else if (kind == Kind::Sprite) {
      specs[symbol] = {.kind = kind, .image = image("a sprite", Element::Sprite)};
    } else {
      const int wall = image("a wall", Element::North);
      specs[symbol] = {.kind = kind, .faces = {wall, wall, wall, wall}};
    }
  }
  return specs;
}

void Dialect::skipRest() {
  for (const ForeignLine& foreign : lines_) {
    if (!foreign.used) list(foreign, kSkipped);
  }
}

}  // namespace cub
