#include "core/base/typography.hpp"

#include "core/base/text.hpp"

namespace cub {

bool isFancySpace(std::string_view character) {
  if (character.size() != 3) return character == "\u00A0";
  // UTF-8 sorts as its code points do.
  return (character >= "\u2000" && character <= "\u200A") || character == "\u1680" ||
         character == "\u202F" || character == "\u205F" || character == "\u3000";
}

bool isCurlyDoubleQuote(std::string_view character) {
  return character == "\u201C" || character == "\u201D" || character == "\u201E" ||
         character == "\u201F";
}

std::string_view findCharacter(std::string_view text, bool (*holds)(std::string_view)) {
  while (!text.empty()) {
    const std::string_view character = firstCharacter(text);
    if (holds(character)) return character;
    text.remove_prefix(character.size());
  }
  return text;
}

std::string plainlyTyped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view character = firstCharacter(text);
    if (isFancySpace(character)) {
      plain += ' ';
    } else if (isCurlyDoubleQuote(character)) {
      plain += '"';
    } else {
      plain += character == "\u2018" || character == "\u2019" ? "'" : character;
    }
    text.remove_prefix(character.size());
  }
  return plain;
}

}  // namespace cub
