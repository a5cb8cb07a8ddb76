#include "world/formats/cub/properties.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/typography.hpp"
#include "world/formats/cub/values.hpp"
#include "world/formats/map_files.hpp"

namespace cub {
namespace {

bool isQuote(std::string_view character) {
  return character == "\"" || isCurlyDoubleQuote(character);
}

/// The quote that ends a value; empty if there is none. Between plain quotes a curly one is text,
/// unless the next property follows it.
std::string_view closingQuote(std::string_view opening, std::string_view rest) {
  const std::string_view first = findCharacter(rest, isQuote);
  const size_t plain = rest.find('"');
  if (opening != "\"" || plain == std::string_view::npos) return first;
  for (std::string_view inside = rest.substr(0, plain); !inside.empty();) {
    const std::string_view curly = findCharacter(inside, isCurlyDoubleQuote);
    inside.remove_prefix(curly.data() + curly.size() - inside.data());
    const std::string_view next = firstWord(inside);
    if (next.data() != inside.data() && next.contains('=')) return curly;
  }
  return rest.substr(plain, 1);
}

}  // namespace

Properties::Properties(const Line& line, std::string_view text, Findings& findings,
                       ImageLibrary& images)
    : line_(line), findings_(findings), images_(images) {
  for (text = trimmed(text); !text.empty() && text[0] != '#' && !findings.isFull();
       text = trimmed(text)) {
    const std::string_view word = firstWord(text);
    const std::string_view name = word.substr(0, word.find('='));
    std::string_view value = word.substr(std::min(name.size() + 1, word.size()));
    size_t length = word.size();
    const std::string_view opening = firstCharacter(value);
    if (isQuote(opening)) {
      const std::string_view rest = text.substr(name.size() + 1 + opening.size());
      const std::string_view closing = closingQuote(opening, rest);
      if (closing.empty()) {
        refuse(value, "this quote is never closed", "end the value with \"");
        return;
      }
      value = trimmed(rest.substr(0, closing.data() - rest.data()));
      length = closing.data() + closing.size() - text.data();
    }
    if (name.empty() || name == word) {
      refuse(word, inQuotes(word) + " is not name=value",
             "put no spaces around =, and double quotes around a value that has spaces");
    } else if (value.empty()) {
      refuse(word, inQuotes(name) + " has no value",
             "give one straight after the =, or leave it out");
    } else if (find(name) != nullptr) {
      refuse(name, inQuotes(name) + " is given twice", "remove one");
    } else {
      given_.push_back({.name = name, .value = value, .quoted = isQuote(opening)});
    }
    text.remove_prefix(length);
  }
}

Properties::Property* Properties::find(std::string_view name) {
  const auto found = std::ranges::find_if(given_, [&](const Property& property) {
    return property.name.size() == name.size() && upperCase(property.name) == upperCase(name);
  });
  return found == given_.end() ? nullptr : &*found;
}

void Properties::refuse(std::string_view part, std::string message, std::string hint) {
  findings_.fault(
      {"legend-property", std::move(message), std::move(hint), findings_.at(line_, part)});
}

std::optional<std::string_view> Properties::take(std::string_view name) {
  known_.push_back(name);
  Property* property = find(name);
  if (property == nullptr) return std::nullopt;
  property->asked = true;
  return property->value;
}

std::optional<double> Properties::number(std::string_view name, double least, double most) {
  const auto text = take(name);
  if (!text) return std::nullopt;
  const auto value = parseNumber<double>(*text);
  if (value && *value >= least && *value <= most) return value;
  refuse(*text, fmt::format("{} is not a number from {} to {}", inQuotes(*text), least, most),
         value ? "write one in that range"
               : "write only digits, and a fraction with a point, like 0.5");
  return std::nullopt;
}

std::optional<int> Properties::count(std::string_view name, int least, int most) {
  const auto text = take(name);
  if (!text) return std::nullopt;
  const auto value = parseNumber<int>(*text);
  if (value && *value >= least && *value <= most) return value;
  refuse(*text, fmt::format("{} is not a whole number from {} to {}", inQuotes(*text), least, most),
         "write one that is");
  return std::nullopt;
}

std::optional<int> Properties::choice(std::string_view name,
                                      std::span<const std::string_view> choices) {
  const auto text = take(name);
  if (!text) return std::nullopt;
  const auto found = std::ranges::find(choices, upperCase(*text), upperCase);
  if (found != choices.end()) return found - choices.begin();
  refuse(*text, fmt::format("{} is not {}", inQuotes(*text), fmt::join(choices, " or ")),
         "write one of them");
  return std::nullopt;
}

std::optional<bool> Properties::yesOrNo(std::string_view name) {
  const auto answer = choice(name, std::array<std::string_view, 2>{"yes", "no"});
  return answer ? std::optional(answer == 0) : std::nullopt;
}

std::string Properties::text(std::string_view name) {
  if (Property* property = find(name)) property->isText = true;
  return printable(take(name).value_or(""));
}

std::string Properties::map(std::string_view name) {
  const auto text = take(name);
  if (!text) return {};
  std::string file = mapBeside(findings_.file(), *text);
  findings_.dependOn(file);
  if (!mapExists(file)) {
    findings_.fault({"next-missing",
                     "cannot find the map " + inQuotes(*text),
                     "give its path from this map's folder, or leave it out to end the game here",
                     findings_.at(line_, *text),
                     {{"looked for " + inQuotes(file)}}});
  }
  return file;
}

std::optional<Rgba> Properties::colour(std::string_view name) {
  const auto text = take(name);
  return text ? std::optional(readColour(line_, *text, findings_)) : std::nullopt;
}

std::optional<int> Properties::material(std::string_view name, const ImageUse& use) {
  const auto text = take(name);
  if (!text) return std::nullopt;
  return looksLikeColour(*text) ? images_.plain(readColour(line_, *text, findings_))
                                : images_.material(line_, *text, use);
}

int Properties::materialOr(std::string_view builtin, std::string_view name, const ImageUse& use) {
  const std::optional<int> given = material(name, use);
  return given ? *given : images_.builtin(builtin, use);
}

ImageUse Properties::animation(double framesPerSecond) {
  constexpr int kMostFrames = 64;
  ImageUse use;
  use.framesPerSecond = number("fps", 0, 240).value_or(framesPerSecond);
  if (const auto text = take("frames")) {
    const auto counts = split(*text, 'x');
    const glm::ivec2 sheet(parseNumber<int>(counts[0]).value_or(0),
                           counts.size() == 1 ? 1 : parseNumber<int>(counts[1]).value_or(0));
    if (counts.size() <= 2 && std::min(sheet.x, sheet.y) >= 1 &&
        std::max(sheet.x, sheet.y) <= kMostFrames) {
      use.sheet = sheet;
    } else {
      refuse(*text,
             fmt::format("{} is not COLUMNS or COLUMNSxROWS, each from 1 to {}", inQuotes(*text),
                         kMostFrames),
             "say how many frames the sheet holds, like 4 or 4x2");
    }
  }
  return use;
}

void Properties::refuseIfGiven(std::string_view name, std::string message, std::string hint) {
  Property* property = find(name);
  if (property == nullptr) return;
  property->asked = true;
  refuse(property->value, std::move(message), std::move(hint));
}

void Properties::reportMissing(const char* code, std::string_view name) {
  findings_.fault({code, fmt::format("this line needs {}", name), fmt::format("add {}=...", name),
                   findings_.at(line_, line_.text.substr(line_.text.size()))});
}

/// Any other value that runs into the next property is no longer a number, a colour or a file.
void Properties::checkSwallowsNone(const Property& text) {
  const std::string value = upperCase(text.value);
  for (const std::string_view name : known_) {
    const size_t at = value.find(upperCase(name) + '=');
    if (at == std::string::npos) continue;
    refuse(text.value.substr(at),
           fmt::format("{}= has run into the value {}", name, inQuotes(text.value)),
           fmt::format("put a space before {}=; if it is all one value, put it in double quotes",
                       name));
    return;
  }
}

void Properties::reportUnknown(std::string_view owner) {
  for (const Property& property : given_) {
    if (property.isText && !property.quoted) checkSwallowsNone(property);
    if (property.asked) continue;
    std::string hint = fmt::format("it takes {}", fmt::join(known_, ", "));
    if (known_.empty()) hint = "remove it: it takes none";
    if (const auto nearest = nearestSpelling(property.name, known_);
        nearest && find(*nearest) == nullptr)
      hint = fmt::format("did you mean {}?", *nearest);
    refuse(property.name, fmt::format("{} is no property of {}", inQuotes(property.name), owner),
           std::move(hint));
  }
}

}  // namespace cub
