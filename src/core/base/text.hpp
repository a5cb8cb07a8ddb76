#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cub {

constexpr std::string_view kBlanks = " \t";

/// One line of a file, without its ending.
struct Line {
  std::string_view text;
  int number = 0;

  /// `part` must be a view into `text`.
  size_t offsetOf(std::string_view part) const { return part.data() - text.data(); }
};

/// Yields lines ended by LF, CRLF or CR, after any UTF-8 byte-order mark.
class LineReader {
 public:
  explicit LineReader(std::string_view text);
  std::optional<Line> next();

 private:
  std::string_view rest_;
  size_t untilLineFeed_;
  int number_ = 0;
};

/// The line that holds `part`, a view into `text`.
Line lineHolding(std::string_view text, std::string_view part);

std::string_view withoutByteOrderMark(std::string_view text);
std::string_view trimmedEnd(std::string_view text, std::string_view blanks);
// To these a blank is a tab or a space of any kind, the non-breaking one included.
std::string_view trimmedEnd(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string_view firstWord(std::string_view text);
std::vector<std::string_view> words(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string upperCase(std::string_view text);
std::string base64(std::string_view bytes);

/// Whether `byte` goes on with a UTF-8 character instead of starting one.
constexpr bool continuesCharacter(char byte) {
  return (byte & 0xC0) == 0x80;
}
/// The bytes of one character, or of one ASCII byte whatever follows it.
constexpr std::string_view firstCharacter(std::string_view text) {
  size_t length = 1;
  while (length < text.size() && (text[0] & 0x80) != 0 && continuesCharacter(text[length]))
    ++length;
  return text.substr(0, length);
}
size_t countCharacters(std::string_view text);
/// The character at a 0-based column; empty, at the end of `text`, if there is none.
std::string_view characterAt(std::string_view text, size_t column);

/// Valid UTF-8 that cannot steer a terminal: control characters become visible symbols.
std::string printable(std::string_view text);
/// In quotes for a message, and cut short if it is long. What cannot be seen in it is named.
std::string inQuotes(std::string_view text);

/// The candidate that `word` is most likely a misspelling of, in any letter case.
std::optional<std::string_view> nearestSpelling(std::string_view word,
                                                std::span<const std::string_view> candidates);

/// Succeeds only if all of `text` is the number.
template <typename Number, typename... Base>
std::optional<Number> parseNumber(std::string_view text, Base... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}
// libc++, and so macOS, has no from_chars for these until its version 20.
template <>
std::optional<float> parseNumber(std::string_view text);
template <>
std::optional<double> parseNumber(std::string_view text);

}  // namespace cub
