#include "world/formats/cub/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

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

bool hasHexPrefix(std::string_view text) {
  return text.starts_with("0x") || text.starts_with("0X");
}

/// Six digits, or three after a `#`.
std::optional<Rgba> parseHexColour(std::string_view word) {
  const bool hash = word.starts_with('#');
  word.remove_prefix(hasHexPrefix(word) ? 2 : static_cast<size_t>(hash));
  const auto bits = parseNumber<unsigned>(word, 16);
  if (bits && word.size() == 6) return Rgba(*bits >> 16, *bits >> 8, *bits, 255);
  if (!bits || word.size() != 3 || !hash) return std::nullopt;
  return Rgba((*bits >> 8) * 17, (*bits >> 4 & 15) * 17, (*bits & 15) * 17, 255);
}

}  // namespace

std::string_view withoutComment(std::string_view value, ImageLibrary& images) {
  constexpr size_t kMostHashesInPaths = 8;
  // What each `#` would leave, shortest first. One that opens the value may be a colour's.
  std::vector<std::string_view> cuts;
  for (size_t at = value.find('#', 1);
       at != std::string_view::npos && cuts.size() <= kMostHashesInPaths;
       at = value.find('#', at + 1))
    cuts.push_back(value.substr(0, at));
  const bool allComment = firstWord(value) == "#";
  if ((cuts.empty() && !allComment) || images.finds(value)) return value;
  const auto longest = std::ranges::find_if(std::views::reverse(cuts), [&](std::string_view cut) {
    return images.finds(trimmedEnd(cut));
  });
  if (longest != cuts.rend()) return trimmedEnd(*longest);
  if (allComment) return value.substr(0, 0);
  const auto found = std::ranges::find_if(
      cuts, [](std::string_view cut) { return trimmedEnd(cut) != cut || looksLikeColour(cut); });
  return found == cuts.end() ? value : trimmedEnd(*found);
}

bool looksLikeColour(std::string_view value) {
  if (value.find_first_of("/\\:") != std::string_view::npos) return false;
  const size_t dot = value.rfind('.');
  if (dot != std::string_view::npos && std::ranges::any_of(value.substr(dot), isLetter))
    return false;
  return value.find_first_of(",#") != std::string_view::npos ||
         std::ranges::none_of(value, isLetter);
}

std::optional<Rgba> guessColour(std::string_view value) {
  if (const size_t open = value.find('('); open <= std::string_view("rgba").size())
    value = value.substr(open + 1, value.find(')') - open - 1);
  const bool hasCommas = value.contains(',');
  if (const auto colour = parseHexColour(firstWord(value)); colour && !hasCommas) return colour;
  const auto channels = hasCommas ? split(value, ',') : words(value);
  if (channels.size() < 3) return std::nullopt;
  Rgba colour(255);
  for (int i = 0; i < 3; ++i) {
    const std::string_view digits =
        i < 2 ? trimmed(channels[i]) : trimmedEnd(firstWord(channels[i]), ";");
    const auto level = hasHexPrefix(digits) ? parseNumber<std::uint8_t>(digits.substr(2), 16)
                                            : parseNumber<std::uint8_t>(digits);
    if (!level) return std::nullopt;
    colour[i] = *level;
  }
  return colour;
}

Rgba readColour(const Line& line, std::string_view value, Findings& findings) {
  Rgba colour(0, 0, 0, 255);
  const std::optional<Rgba> guess = guessColour(value);
  bool guessed = false;
  const auto refuse = [&](const char* code, std::string message, std::string_view part) {
    Diagnostic fault{code, std::move(message), "a colour is three numbers from 0 to 255: R,G,B",
                     findings.at(line, part)};
    if (!guess) {
      findings.fault(std::move(fault));
    } else if (!std::exchange(guessed, true)) {
      const std::string plain = fmt::format("{},{},{}", guess->r, guess->g, guess->b);
      fault.hint = "write it as " + plain;
      findings.faultOrGuess(std::move(fault), "read the colour as " + plain);
    }
    return guess.value_or(colour);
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
    const bool leading = trimmed(channel).data() != channel.data();
    findings.beyondSubject("spacing", "spaces inside a colour", "remove them", line,
                           channel.substr(leading ? 0 : trimmed(channel).size()));
    break;
  }
  return guessed ? guess.value_or(colour) : colour;
}

std::optional<glm::ivec2> readWindowSize(const Line& line, std::string_view value,
                                         Findings& findings) {
  std::string parted(value);
  std::ranges::replace_if(parted, [](char c) { return std::string_view("xX*,").contains(c); }, ' ');
  const auto numbers = words(parted);
  glm::ivec2 size(0);
  for (int i = 0; i < 2 && i < std::ssize(numbers); ++i)
    size[i] = parseDigits(numbers[i]).value_or(0);
  const bool usable = size.x > 0 && size.y > 0;
  const auto sides = words(value);
  for (size_t i = 0; i < std::max<size_t>(sides.size(), 2); ++i) {
    const std::string_view side = i < sides.size() ? sides[i] : value.substr(value.size());
    if (i < 2 && parseDigits(side) > 0) continue;
    findings.faultOrGuess(
        {"window-size", "R takes two whole numbers above 0",
         usable ? fmt::format("write 'R {} {}'", size.x, size.y)
                : "give the window's width and height, like 'R 1280 720'",
         findings.at(line, side)},
        usable ? fmt::format("read it as {} by {}", size.x, size.y) : "skipped the line");
    break;
  }
  return usable ? std::optional(size) : std::nullopt;
}

}  // namespace cub
