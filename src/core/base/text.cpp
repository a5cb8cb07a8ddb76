#include "core/base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/typography.hpp"

namespace cub {
namespace {

size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::ranges::iota(row, 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

bool isBlank(std::string_view character) {
  return character.size() == 1 ? character[0] == ' ' || character[0] == '\t'
                               : isFancySpace(character);
}

/// Delete and C1 controls, then the invisible characters that reorder or hide text.
bool isHidden(char32_t character) {
  const auto within = [&](char32_t low, char32_t high) {
    return character >= low && character <= high;
  };
  return within(0x7F, 0x9F) || character == 0xAD || within(0x200B, 0x200F) ||
         within(0x2028, 0x202E) || within(0x2060, 0x2069) || character == 0xFEFF;
}

char32_t visibleForm(char32_t character) {
  constexpr char32_t kControlPictures = 0x2400;
  if (character < 0x20) return kControlPictures + character;
  if (character < 0x7F) return character;
  if (isFancySpace(utf8::utf32to8(std::u32string(1, character)))) return ' ';
  return isHidden(character) ? U'\uFFFD' : character;
}

bool misleadsTheEye(std::string_view character) {
  return !utf8::is_valid(character.begin(), character.end()) || isFancySpace(character) ||
         isHidden(utf8::peek_next(character.begin(), character.end()));
}

std::string nameOf(std::string_view character) {
  if (const auto bad = utf8::find_invalid(character.begin(), character.end());
      bad != character.end())
    return fmt::format("the byte 0x{:02X}, which is not UTF-8", static_cast<std::uint8_t>(*bad));
  const std::uint32_t code = utf8::peek_next(character.begin(), character.end());
  std::string_view kind = isHidden(code) ? "an invisible character" : "a typographic space";
  if (code == 0xA0 || code == 0x202F) kind = "a non-breaking space";
  return fmt::format("U+{:04X}, {}", code, kind);
}

template <typename Real>
std::optional<Real> parseReal(std::string_view text) {
  Real value{};
  const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  // Before version 4, fast_float gives no error for a number that is out of range.
  const std::string_view digits = text.substr(0, text.find_first_of("eE"));
  const bool isOrdinary = digits.find_first_of("123456789") != std::string_view::npos;
  if (isOrdinary && (value == 0 || std::isinf(value))) return std::nullopt;
  return value;
}

}  // namespace

LineReader::LineReader(std::string_view text)
    : rest_(withoutByteOrderMark(text)), untilLineFeed_(std::min(rest_.find('\n'), rest_.size())) {}

std::optional<Line> LineReader::next() {
  if (rest_.empty()) return std::nullopt;
  std::string_view text = rest_.substr(0, untilLineFeed_);
  text = text.substr(0, text.find('\r'));
  const size_t ending = rest_.substr(text.size()).starts_with("\r\n") ? 2 : 1;
  const size_t used = std::min(text.size() + ending, rest_.size());
  rest_.remove_prefix(used);
  // Remembering the next line feed keeps a file that has none linear in time.
  if (used <= untilLineFeed_) {
    untilLineFeed_ -= used;
  } else {
    untilLineFeed_ = rest_.starts_with('\n') ? 0 : std::min(rest_.find('\n'), rest_.size());
  }
  return Line{text, ++number_};
}

Line lineHolding(std::string_view text, std::string_view part) {
  LineReader lines(text);
  Line holder{text.substr(text.size()), 1};
  while (const auto line = lines.next()) {
    if (line->number > 1 && line->text.data() > part.data()) break;
    holder = *line;
  }
  return holder;
}

std::string_view withoutByteOrderMark(std::string_view text) {
  return text.substr(utf8::starts_with_bom(text.begin(), text.end()) ? 3 : 0);
}

std::string_view trimmedEnd(std::string_view text, std::string_view blanks) {
  while (!text.empty() && std::ranges::contains(blanks, text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trimmedEnd(std::string_view text) {
  while (!text.empty()) {
    size_t last = text.size() - 1;
    while (last > 0 && last + 3 > text.size() && continuesCharacter(text[last])) --last;
    if (!isBlank(text.substr(last))) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string_view trimmed(std::string_view text) {
  while (isBlank(firstCharacter(text))) text.remove_prefix(firstCharacter(text).size());
  return trimmedEnd(text);
}

std::string_view firstWord(std::string_view text) {
  text = trimmed(text);
  // Above the space and below 0xC2 no byte starts a blank, and a map's rows are long words.
  const auto mayBeBlank = [](std::uint8_t byte) { return byte <= ' ' || byte >= 0xC2; };
  const size_t plain = std::ranges::find_if(text, mayBeBlank) - text.begin();
  return text.substr(0, findCharacter(text.substr(plain), isBlank).data() - text.data());
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(found.back().size()))) {
    found.push_back(firstWord(text));
  }
  return found;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string upperCase(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

size_t countCharacters(std::string_view text) {
  return text.size() - std::ranges::count_if(text, [](char c) { return continuesCharacter(c); });
}

std::string_view characterAt(std::string_view text, size_t column) {
  size_t start = 0;
  while (start < text.size() && (continuesCharacter(text[start]) || column-- > 0)) ++start;
  size_t end = start + 1;
  while (end < text.size() && continuesCharacter(text[end])) ++end;
  return text.substr(start, end - start);
}

std::string printable(std::string_view text) {
  // The newline ends any cut-off character, which the library would otherwise drop.
  std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + '\n'));
  if (characters.ends_with(U'\n')) characters.pop_back();
  std::ranges::transform(characters, characters.begin(), visibleForm);
  return utf8::utf32to8(characters);
}

std::string inQuotes(std::string_view text) {
  constexpr size_t kLongest = 200;
  size_t length = std::min(text.size(), kLongest);
  while (length < text.size() && length > kLongest - 3 && continuesCharacter(text[length]))
    --length;
  const std::string_view shown = text.substr(0, length);
  const std::string_view unseen = findCharacter(shown, misleadsTheEye);
  return fmt::format("'{}{}'{}", printable(shown), length < text.size() ? "..." : "",
                     unseen.empty() ? "" : fmt::format(" (with {})", nameOf(unseen)));
}

std::optional<std::string_view> nearestSpelling(std::string_view word,
                                                std::span<const std::string_view> candidates) {
  constexpr size_t kLongestWord = 64;
  const std::string typed = upperCase(word.substr(0, kLongestWord));
  std::optional<std::string_view> nearest;
  size_t fewestEdits = std::max<size_t>(2, typed.size() / 3 + 1);
  for (const std::string_view candidate : candidates) {
    const std::string known = upperCase(candidate);
    // Swapped or surplus letters are one slip, however many edits they take.
    const bool oneSlip =
        std::ranges::is_permutation(typed, known) || (known.size() > 1 && typed.starts_with(known));
    const size_t edits = std::min(editDistance(typed, known), oneSlip ? 1 : typed.size());
    if (edits < fewestEdits && (edits < typed.size() || known.starts_with(typed))) {
      fewestEdits = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    std::uint32_t bits = 0;
    for (size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0U);
    for (size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

template <>
std::optional<float> parseNumber(std::string_view text) {
  return parseReal<float>(text);
}

template <>
std::optional<double> parseNumber(std::string_view text) {
  return parseReal<double>(text);
}

}  // namespace cub
