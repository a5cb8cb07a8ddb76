#include "core/base/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/platform/platform.hpp"

namespace cub {
namespace {

constexpr size_t kExcerptWidth = 100;

/// The part of a line from `firstColumn` that fits in an excerpt.
std::string excerptOf(std::string_view text, size_t firstColumn) {
  if (firstColumn > 0) text.remove_prefix(characterAt(text, firstColumn).data() - text.data());
  const size_t length = characterAt(text, kExcerptWidth).data() - text.data();
  const std::string_view shown = text.substr(0, std::min(length, 4 * kExcerptWidth));
  return (firstColumn > 0 ? "..." : "") + printable(shown) +
         (shown.size() < text.size() ? "..." : "");
}

struct Palette {
  std::string_view bold, red, cyan, plain;
};

std::string headline(const Place& place, std::string_view message) {
  std::string where = printable(place.file);
  if (place.line > 0) where += fmt::format(":{}:{}", place.line, place.column);
  if (!where.empty()) where += ": ";
  return where + printable(message);
}

std::string describeAt(const Place& place, std::string_view message, const Palette& ink) {
  std::string text = fmt::format("{}{}{}\n", ink.bold, headline(place, message), ink.plain);
  for (const ExcerptLine& line : place.excerpt) {
    text += fmt::format("{}{:>5} |{} {}\n", ink.cyan, line.number, ink.plain, line.text);
    if (line.caret < 0) continue;
    text +=
        fmt::format("{}      | {}{:>{}}{}\n", ink.cyan, ink.red, "^", line.caret + 1, ink.plain);
  }
  return text;
}

struct FileKind {
  std::string_view signature;
  std::string_view name;
  std::string_view hint = "check that this is the file you meant";
};

constexpr std::string_view kUnpack = "unpack it, and name a file that was inside";
constexpr std::string_view kSaveAsText = "save it as plain text in UTF-8";
constexpr auto kFileKinds = std::to_array<FileKind>({
    {"\x89PNG", "a PNG image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"GIF87a", "a GIF image"},
    {"GIF89a", "a GIF image"},
    {"/* XPM */", "an XPM image"},
    {"!XPM42", "an XPM42 image"},
    {"PK\3\4", "a zip archive", kUnpack},
    {"PK\5\6", "an empty zip archive"},
    {"\x1F\x8B", "a gzip archive", kUnpack},
    {"\177ELF", "a program (ELF)"},
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "an RTF document", "save it again as plain text, without formatting"},
    {std::string_view("\xFF\xFE\0\0", 4), "in UTF-32", kSaveAsText},
    {std::string_view("\0\0\xFE\xFF", 4), "in UTF-32", kSaveAsText},
    {"\xFF\xFE", "in UTF-16", kSaveAsText},
    {"\xFE\xFF", "in UTF-16", kSaveAsText},
});

/// With no byte-order mark, ASCII in UTF-16 still shows as a zero in every second byte.
bool looksLikeUtf16(std::string_view bytes) {
  const size_t pairs = std::min<size_t>(bytes.size() / 2, 16);
  size_t halfZero = 0;
  for (size_t i = 0; i < pairs; ++i) halfZero += (bytes[2 * i] == 0) != (bytes[2 * i + 1] == 0);
  return 4 * halfZero > 3 * pairs;
}

}  // namespace

Place placeOfColumn(std::string file, const Line& line, size_t column,
                    std::span<const Line> context) {
  const size_t firstColumn = column < kExcerptWidth ? 0 : column - kExcerptWidth / 2;
  const int caret = static_cast<int>(column - firstColumn) + (firstColumn > 0 ? 3 : 0);
  Place place{std::move(file), line.number, static_cast<int>(column) + 1};
  for (const Line& shown : context.empty() ? std::span(&line, 1) : context) {
    place.excerpt.push_back({shown.number, excerptOf(shown.text, firstColumn),
                             shown.number == line.number ? caret : -1});
  }
  return place;
}

Place placeOf(std::string file, const Line& line, std::string_view part,
              std::span<const Line> context) {
  const size_t column = countCharacters(line.text.substr(0, line.offsetOf(part)));
  return placeOfColumn(std::move(file), line, column, context);
}

void checkIsText(const std::string& file, std::string_view bytes) {
  for (const FileKind& kind : kFileKinds) {
    if (!bytes.starts_with(kind.signature)) continue;
    throw Failure({"not-text",
                   fmt::format("this file is {}", kind.name),
                   std::string(kind.hint),
                   {file, 1, 1}});
  }
  const size_t zero = bytes.find('\0');
  if (zero == std::string_view::npos) return;
  const Place place = placeOf(file, lineHolding(bytes, bytes.substr(zero)), bytes.substr(zero));
  if (looksLikeUtf16(bytes))
    throw Failure({"not-text", "this file seems to be in UTF-16", std::string(kSaveAsText), place});
  throw Failure({"not-text", "this file holds a zero byte, which plain text never does",
                 "check that this is the file you meant, and that it is not damaged", place});
}

std::string describeBriefly(const Diagnostic& diagnostic) {
  return headline(diagnostic.place, diagnostic.message);
}

std::string describe(const Diagnostic& diagnostic, bool colour) {
  const Palette ink = colour ? Palette{"\x1b[1m", "\x1b[1;31m", "\x1b[36m", "\x1b[0m"} : Palette{};
  std::string text = describeAt(diagnostic.place, diagnostic.message, ink);
  for (const Note& note : diagnostic.notes) {
    text += note.place.file.empty()
                ? fmt::format("  {}note:{} {}\n", ink.cyan, ink.plain, printable(note.message))
                : describeAt(note.place, "note: " + note.message, ink);
  }
  if (!diagnostic.hint.empty()) {
    text += fmt::format("  {}hint:{} {}\n", ink.cyan, ink.plain, printable(diagnostic.hint));
  }
  return text;
}

void printDiagnostics(std::span<const Diagnostic> diagnostics) {
  const char* noColour = std::getenv("NO_COLOR");
  const bool colour = platform::isTerminal(stderr) && (noColour == nullptr || *noColour == '\0');
  for (const Diagnostic& diagnostic : diagnostics) {
    std::fputs(describe(diagnostic, colour).c_str(), stderr);
  }
}

void printRefusal(std::span<const Diagnostic> faults) {
  std::fputs("Error\n", stderr);
  printDiagnostics(faults);
}

}  // namespace cub
