#pragma once

#include <string>
#include <string_view>

// The spaces and quotes that word processors, web pages and keyboard layouts put for plain ones.
namespace cub {

/// Whether `character`, the bytes of one, is a space beyond ASCII, such as the non-breaking one.
bool isFancySpace(std::string_view character);
bool isCurlyDoubleQuote(std::string_view character);

/// The first character for which `holds` is true; empty, at the end of `text`, if there is none.
std::string_view findCharacter(std::string_view text, bool (*holds)(std::string_view));

/// With each fancy space and curly quote as the plain one.
std::string plainlyTyped(std::string_view text);

}  // namespace cub
