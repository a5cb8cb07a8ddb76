#include "formats/cub/properties.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/cub/values.hpp"
#include "formats/map_files.hpp"

namespace cub {

Properties::Properties(const Line& line, std::string_view text, Findings& findings,
                       ImageLibrary& images)
    : line_(line), findings_(findings), images_(images) {
  for (text = trimmed(text); !text.empty() && text[0] != '#' && !findings.isFull();
       text = trimmed(text)) {
    const std::string_view word = firstWord(text);
    const std::string_view name = word.substr(0, word.find('='));
    std::string_view value = word.substr(std::min(name.size() + 1, word.size()));
    size_t length = word.size();
    if (value.starts_with('"')) {
      const size_t close = text.find('"', name.size() + 2);
      if (close == std::string_view::npos) {
        refuse(value, "this quote is never closed", "end the value with \"");
        return;
      }
      value = trimmed(text.substr(name.size() + 2, close - name.size() - 2));
      length = close + 1;
    }
    const auto same = [&](const Property& other) {
      return upperCase(other.name) == upperCase(name);
    };
    if (name.empty() || value.empty()) {
      refuse(word, inQuotes(word) + " is not name=value",
             "put no spaces around =, and quotes around a value that has spaces");
    } else if (std::ranges::any_of(given_, same)) {
      refuse(name, inQuotes(name) + " is given twice", "remove one");
    } else {
      given_.push_back({name, value});
    }
    text.remove_prefix(length);
  }
}

void Properties::refuse(std::string_view part, std::string message, std::string hint) {
  findings_.fault(
      {"legend-property", std::move(message), std::move(hint), findings_.at(line_, part)});
}

std::optional<std::string_view> Properties::take(std::string_view name) {
  known_.push_back(name);
  for (Property& property : given_) {
    if (upperCase(property.name) != upperCase(name)) continue;
    property.asked = true;
    return property.value;
  }
  return std::nullopt;
}

std::optional<double> Properties::number(std::string_view name, double least, double most) {
  const auto text = take(name);
  if (!text) return std::nullopt;
  const auto value = parseNumber<double>(*text);
  if (value && *value >= least && *value <= most) return value;
  refuse(*text, fmt::format("{} is not a number from {} to {}", inQuotes(*text), least, most),
         "write a fraction with a point, like 0.5");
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

void Properties::refuseValue(std::string_view name, std::string message) {
  refuse(take(name).value_or(line_.text), std::move(message), "change it, or leave it out");
}

void Properties::reportMissing(const char* code, std::string_view name) {
  findings_.fault({code, fmt::format("this line needs {}", name), fmt::format("add {}=...", name),
                   findings_.at(line_, line_.text.substr(line_.text.size()))});
}

void Properties::reportUnknown(std::string_view owner) {
  for (const Property& property : given_) {
    if (property.asked) continue;
    const auto nearest = nearestSpelling(property.name, known_);
    refuse(property.name, fmt::format("{} is no property of {}", inQuotes(property.name), owner),
           nearest ? fmt::format("did you mean {}?", *nearest)
                   : fmt::format("it takes {}", fmt::join(known_, ", ")));
  }
}

}  // namespace cub
