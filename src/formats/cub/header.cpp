#include "formats/cub/header.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "formats/cub/values.hpp"

namespace cub {
namespace {

enum class Origin { Subject, Edition2020, Bonus };

struct Identifier {
  std::string_view name;
  Element element;
  Origin origin;
  std::string_view meaning;
  std::string_view example;
};

constexpr auto kIdentifiers = std::to_array<Identifier>({
    {"NO", Element::North, Origin::Subject, "north wall's image", "./north.xpm"},
    {"SO", Element::South, Origin::Subject, "south wall's image", "./south.xpm"},
    {"WE", Element::West, Origin::Subject, "west wall's image", "./west.xpm"},
    {"EA", Element::East, Origin::Subject, "east wall's image", "./east.xpm"},
    {"F", Element::Floor, Origin::Subject, "floor's colour", "110,90,70"},
    {"C", Element::Ceiling, Origin::Subject, "ceiling's colour", "140,180,220"},
    {"R", Element::Size, Origin::Edition2020, "window's size", "1280 720"},
    {"S", Element::Sprite, Origin::Edition2020, "sprite's image", "./sprite.xpm"},
    {"2", Element::Sprite, Origin::Bonus, "sprite's image", "./sprite.xpm"},
    {"DO", Element::Door, Origin::Bonus, "door's image", "./door.xpm"},
    {"D", Element::Door, Origin::Bonus, "door's image", "./door.xpm"},
    {"DR", Element::Door, Origin::Bonus, "door's image", "./door.xpm"},
    {"FT", Element::FloorImage, Origin::Bonus, "floor's image", "./floor.xpm"},
    {"CT", Element::CeilingImage, Origin::Bonus, "ceiling's image", "./ceiling.xpm"},
});

const Identifier* findIdentifier(std::string_view word) {
  if (word.size() > 2) return nullptr;
  const auto found = std::ranges::find(kIdentifiers, upperCase(word), &Identifier::name);
  return found == kIdentifiers.end() ? nullptr : &*found;
}

std::string exampleOf(const Identifier& identifier) {
  return fmt::format("'{} {}'", identifier.name, identifier.example);
}

}  // namespace

bool Header::recognises(const Line& line) {
  const std::string_view word = firstWord(line.text);
  return findIdentifier(word) != nullptr || Legend::recognises(word);
}

void Header::read(const Line& line) {
  const std::string_view word = firstWord(line.text);
  const Identifier* identifier = findIdentifier(word);
  if (recognises(line) && trimmed(line.text).size() > kMaxHeaderLineBytes) {
    throw Failure({"limit-line-length",
                   fmt::format("this line is past the limit of {} bytes", kMaxHeaderLineBytes),
                   "shorten it", findings_.at(line, word)});
  }
  if (Legend::recognises(word)) return legend_.read(line);
  if (identifier == nullptr) return reportUnknown(line, word);
  checkSubjectForm(line, word, identifier->origin == Origin::Bonus);

  const auto [entry, isNew] = entries_.emplace(identifier->element, Entry{line});
  const std::string_view value = trimmed(line.text.substr(line.offsetOf(word) + word.size()));
  if (!isNew) {
    const Line& first = entry->second.line;
    findings_.fault({"duplicate-element",
                     fmt::format("the {} is given twice", identifier->meaning),
                     "remove one of the two lines",
                     findings_.at(line, word),
                     {{"first given here", findings_.at(first, firstWord(first.text))}}});
  } else if (value.empty()) {
    findings_.fault({"missing-value", fmt::format("{} has no value", identifier->name),
                     "write it like " + exampleOf(*identifier), findings_.at(line, value)});
  } else {
    entry->second.material = readValue(identifier->element, line, value);
  }
}

int Header::readValue(Element element, const Line& line, std::string_view value) {
  if (element == Element::Size) {
    windowSize_ = readWindowSize(line, value, findings_);
    return 0;
  }
  if (element == Element::Floor || element == Element::Ceiling) {
    if (findings_.rules() == Rules::Strict || looksLikeColour(value)) {
      return images_.plain(readColour(line, value, findings_));
    }
  }
  return images_.material(line, value,
                          {.cutOut = element == Element::Door || element == Element::Sprite});
}

void Header::checkSubjectForm(const Line& line, std::string_view identifier, bool isBonus) {
  const std::string_view text = line.text;
  if (isBonus) {
    findings_.beyondSubject("bonus", "the bonus identifier " + inQuotes(identifier),
                            "remove the line", line, identifier);
  } else if (upperCase(identifier) != identifier) {
    findings_.beyondSubject("letter-case", "an identifier in lower case",
                            "write " + upperCase(identifier), line, identifier);
  } else if (const size_t tab = text.find('\t'); tab != std::string_view::npos) {
    findings_.beyondSubject("spacing", "a tab", "use a space", line, text.substr(tab));
  } else if (text.starts_with(' ')) {
    findings_.beyondSubject("spacing", "spaces before an identifier", "remove them", line, text);
  } else if (text.ends_with(' ')) {
    findings_.beyondSubject("spacing", "spaces after a value", "remove them", line,
                            text.substr(trimmedEnd(text).size()));
  }
}

void Header::reportUnknown(const Line& line, std::string_view identifier) {
  Diagnostic fault{"unknown-identifier", "unknown identifier " + inQuotes(identifier),
                   "to give a map character a meaning, write a line like 'cell B wall "
                   "image=brick.png'; --lenient skips unknown lines",
                   findings_.at(line, identifier)};
  std::vector<std::string_view> wanted;
  for (const Identifier& known : kIdentifiers) {
    if (known.origin == Origin::Subject && !has(known.element)) wanted.push_back(known.name);
  }
  const auto joined = std::ranges::find_if(kIdentifiers, [&](const Identifier& known) {
    return identifier.starts_with(known.name) && identifier == trimmed(line.text) &&
           std::ranges::count(wanted, known.name) > 0 &&
           identifier.find_first_of(".,/") != std::string_view::npos;
  });
  const auto nearest =
      joined != kIdentifiers.end() ? joined->name : nearestSpelling(identifier, wanted);
  if (nearest && findings_.rules() != Rules::Lenient) {
    fault.hint = joined != kIdentifiers.end()
                     ? fmt::format("put a space after {}", *nearest)
                     : fmt::format("did you mean {}? If not: {}", *nearest, fault.hint);
    misspelt_.insert(findIdentifier(*nearest)->element);
  }
  findings_.faultOrGuess(std::move(fault), "skipped the line");
}

void Header::checkComplete(const Line& end) {
  const bool strict = findings_.rules() == Rules::Strict;
  for (const Identifier& identifier : kIdentifiers) {
    const Element element = identifier.element;
    const bool needed = identifier.origin == Origin::Subject ||
                        (identifier.name == "S" && strict && has(Element::Size));
    const bool replaced = (element == Element::Floor && has(Element::FloorImage)) ||
                          (element == Element::Ceiling && has(Element::CeilingImage));
    if (!needed || replaced || has(element) || misspelt_.contains(element)) continue;
    findings_.fault({"missing-element",
                     fmt::format("{} is missing: the {}", identifier.name, identifier.meaning),
                     fmt::format("add a line like {} above the map", exampleOf(identifier)),
                     findings_.at(end, end.text)});
  }
  if (has(Element::Sprite) && !has(Element::Size)) {
    const Line& line = entries_.at(Element::Sprite).line;
    findings_.beyondSubject("bonus", "a sprite outside its 2020 edition",
                            "add 'R WIDTH HEIGHT' or remove the line", line, line.text);
  }
}

std::optional<int> Header::material(Element element) const {
  const auto found = entries_.find(element);
  return found == entries_.end() ? std::nullopt : std::optional(found->second.material);
}

}  // namespace cub
