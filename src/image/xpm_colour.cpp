#include "image/xpm_colour.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>

#include "base/text.hpp"
#include "builtin/builtin.hpp"

namespace cub {
namespace {

constexpr Rgba kTransparent{0, 0, 0, 0};

std::string canonicalName(std::string_view name) {
  std::string canonical = upperCase(name);
  std::erase_if(canonical, [](char c) { return c == ' ' || c == '\t'; });
  return canonical;
}

std::unordered_map<std::string, Rgba> readColourNames() {
  std::unordered_map<std::string, Rgba> colours{{"NONE", kTransparent}, {"#NONE", kTransparent}};
  LineReader lines(findBuiltin("rgb.txt").value());
  while (const auto line = lines.next()) {
    const auto fields = words(line->text);
    if (fields.size() < 4 || line->text.starts_with('!')) continue;
    Rgba colour(255);
    for (int i = 0; i < 3; ++i) colour[i] = parseNumber<std::uint8_t>(fields[i]).value_or(0);
    colours.emplace(canonicalName(line->text.substr(line->offsetOf(fields[3]))), colour);
  }
  return colours;
}

/// One to four digits for each of three channels, or two for each of four.
std::optional<Rgba> parseHex(std::string_view digits) {
  const int channels = digits.size() == 8 ? 4 : 3;
  const size_t width = digits.size() / channels;
  if (width < 1 || width > 4 || digits.size() % channels != 0) return std::nullopt;
  const unsigned brightest = (1U << (4 * width)) - 1;
  Rgba colour(255);
  for (int i = 0; i < channels; ++i) {
    const auto value = parseNumber<unsigned>(digits.substr(i * width, width), 16);
    if (!value) return std::nullopt;
    colour[i] = static_cast<std::uint8_t>((*value * 255 + brightest / 2) / brightest);
  }
  return colour;
}

}  // namespace

std::optional<Rgba> parseXpmColour(std::string_view text) {
  if (text.starts_with('#')) {
    if (const auto colour = parseHex(text.substr(1))) return colour;
  }
  static const auto kColours = readColourNames();
  const auto found = kColours.find(canonicalName(text));
  return found == kColours.end() ? std::nullopt : std::optional(found->second);
}

std::string_view richestXpmColour(std::string_view definition) {
  // Colour, grey, four greys, black and white; `s` is only a label.
  constexpr std::array<std::string_view, 5> kKinds{"c", "g", "g4", "m", "s"};
  std::array<std::string_view, kKinds.size()> values{};
  std::string_view* value = nullptr;
  for (const std::string_view word : words(definition)) {
    const auto kind = std::ranges::find(kKinds, word);
    if (kind != kKinds.end() && (value == nullptr || !value->empty())) {
      value = &values[kind - kKinds.begin()];
      *value = {};
    } else if (value != nullptr) {
      *value = value->empty() ? word : std::string_view(value->begin(), word.end());
    }
  }
  const auto richest = std::ranges::find_if_not(values, &std::string_view::empty);
  return richest < values.end() - 1 ? *richest : definition.substr(definition.size());
}

}  // namespace cub
