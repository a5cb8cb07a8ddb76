#include "core/image/xpm_colour.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/text.hpp"
#include "core/image/colour_names.hpp"

namespace cub {
namespace {

constexpr Rgba kTransparent{0, 0, 0, 0};
constexpr Rgba kBlack{0, 0, 0, 255};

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

/// As X11 reads it, and with 8 digits as four channels in the order written.
std::optional<Rgba> parseColour(std::string_view text) {
  if (text.starts_with('#')) {
    if (const auto colour = parseHex(text.substr(1))) return colour;
  }
  const std::string name = upperCase(text);
  return name == "NONE" || name == "#NONE" ? kTransparent : colourNamed(text);
}

/// The digits that C's strtol would take from what follows a `#`.
std::string_view hexDigitsOf(std::string_view value) {
  if (!value.starts_with('#')) return {};
  value.remove_prefix(value.starts_with("#0x") || value.starts_with("#0X") ? 3 : 1);
  return value.substr(0, value.find_first_not_of("0123456789abcdefABCDEF"));
}

/// With 8 digits, alpha is the top byte as written.
Rgba parseAsMiniLibX(std::string_view value) {
  const std::string_view digits = hexDigitsOf(value);
  if (digits.empty()) return parseColour(value).value_or(kBlack);
  if (const auto colour = parseHex(digits); colour && digits.size() != 8) return *colour;
  const std::uint64_t bits = parseNumber<std::uint64_t>(digits, 16).value_or(0);
  return Rgba(bits >> 16, bits >> 8, bits, digits.size() == 8 ? bits >> 24 : 255);
}

/// How surely a colour was meant to be seen: backgrounds are mostly black, and else white.
int prominenceOf(Rgba colour) {
  colour.a = 255;
  if (colour == kBlack) return 0;
  return colour == Rgba(255) ? 1 : 2;
}

}  // namespace

std::vector<Rgba> parseXpmColours(std::span<const std::string_view> values) {
  // To MiniLibX on macOS the top byte is transparency, on Linux nothing, and to image editors
  // opacity. The reading that shows more of the colours is taken to be the author's.
  std::vector<Rgba> colours;
  int leadOfOpacity = 0;
  bool anyHigh = false;
  for (const std::string_view value : values) {
    const Rgba colour = colours.emplace_back(parseAsMiniLibX(value));
    const bool high = hexDigitsOf(value).size() == 8 && colour.a >= 128;
    leadOfOpacity += high ? prominenceOf(colour) : -prominenceOf(colour);
    anyHigh = anyHigh || high;
  }
  if (anyHigh && leadOfOpacity >= 0) return colours;
  for (size_t i = 0; i < values.size(); ++i) {
    if (hexDigitsOf(values[i]).size() == 8) colours[i].a ^= 0xFF;
  }
  return colours;
}

std::optional<Rgba> parseXpm42Colour(std::string_view value, bool monochrome) {
  const std::optional<Rgba> colour = parseColour(value);
  if (!colour || !monochrome) return colour;
  const auto share = [&](int channel, float weight) {
    return static_cast<int>(weight * static_cast<float>((*colour)[channel]));
  };
  const int grey = share(0, 0.299F) + share(1, 0.587F) + share(2, 0.114F);
  return Rgba(grey, grey, grey, colour->a);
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
