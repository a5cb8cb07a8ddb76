#include "formats/cub/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace cub {
namespace {

bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Digits and nothing else. A number too large to hold becomes the largest that can be.
std::optional<int> parseDigits(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) return {};
  return parseNumber<int>(text).value_or(std::numeric_limits<int>::max());
}

}  // namespace

bool looksLikeColour(std::string_view value) {
  if (value.find_first_of("/\\:") != std::string_view::npos) return false;
  const size_t dot = value.rfind('.');
  if (dot != std::string_view::npos && std::ranges::any_of(value.substr(dot), isLetter))
    return false;
  return value.find_first_of(",#") != std::string_view::npos ||
         std::ranges::none_of(value, isLetter);
}

Rgba readColour(const Line& line, std::string_view value, Findings& findings) {
  Rgba colour(0, 0, 0, 255);
  const auto refuse = [&](const char* code, std::string message, std::string_view part) {
    findings.fault({code, std::move(message), "a colour is three numbers from 0 to 255: R,G,B",
                    findings.at(line, part)});
    return colour;
  };
  const auto channels = split(value, ',');
  if (channels.size() != 3) {
    return refuse("colour-syntax", inQuotes(value) + " is not three numbers with commas between",
                  channels.size() > 3 ? channels[2].substr(channels[2].size()) : value);
  }
  constexpr std::array kNames{"red", "green", "blue"};
  for (int i = 0; i < 3; ++i) {
    const std::string_view digits = trimmed(channels[i]);
    const std::optional<int> level = parseDigits(digits);
    const bool negative = digits.starts_with('-') && parseDigits(digits.substr(1));
    if (negative || level > 255) {
      refuse("colour-range", fmt::format("{} is out of range for {}", inQuotes(digits), kNames[i]),
             digits);
    } else if (!level) {
      refuse("colour-syntax",
             digits.empty() ? fmt::format("the number for {} is missing", kNames[i])
                            : inQuotes(digits) + " is not a whole number",
             digits);
    }
    colour[i] = static_cast<std::uint8_t>(level.value_or(0));
  }
  for (const std::string_view channel : channels) {
    if (trimmed(channel) == channel) continue;
    findings.beyondSubject("spacing", "spaces inside a colour", "remove them", line,
                           channel.substr(channel.find_first_of(kBlanks)));
    break;
  }
  return colour;
}

glm::ivec2 readWindowSize(const Line& line, std::string_view value, Findings& findings) {
  const auto sides = words(value);
  glm::ivec2 size(0);
  for (size_t i = 0; i < std::max<size_t>(sides.size(), 2); ++i) {
    const std::string_view side = i < sides.size() ? sides[i] : value.substr(value.size());
    if (i < 2 && (size[static_cast<int>(i)] = parseDigits(side).value_or(0)) > 0) continue;
    findings.fault({"window-size", "R takes two whole numbers above 0",
                    "give the window's width and height, like 'R 1280 720'",
                    findings.at(line, side)});
    break;
  }
  return size;
}

}  // namespace cub
