#include "render/shader/driver_log.hpp"

#include <algorithm>
#include <regex>
#include <set>

namespace cub {
namespace {

constexpr size_t kMostErrors = 5;
constexpr size_t kLongestMessage = 1000;

/// Drivers count columns after preprocessing, if at all. The name that a message quotes is a
/// better guide.
std::string_view culpritIn(std::string_view code, const std::string& message) {
  static const std::regex kQuotedName(R"([`'"](\w+)['"(])");
  std::smatch name;
  if (std::regex_search(message, name, kQuotedName)) {
    if (const size_t at = code.find(name.str(1)); at != std::string_view::npos) {
      return code.substr(at);
    }
  }
  return trimmed(code);
}

Place placeInSource(const ShaderSource& source, size_t flatLine, const std::string& message) {
  const size_t index = std::clamp<size_t>(flatLine, 1, source.origins.size()) - 1;
  const ShaderSource::Origin& origin = source.origins[index];
  const Line line{split(source.text, '\n')[index], origin.line};
  return placeOf(origin.file, line, culpritIn(line.text, message));
}

}  // namespace

std::vector<Diagnostic> readDriverLog(std::string_view log, const ShaderSource& source) {
  // Mesa "0:41(2): error: ", NVIDIA "0(41) : error C1008: ", Apple "ERROR: 0:41: ".
  static const std::regex kError(
      R"((?:\d+:(\d+)\(\d+\): (?:preprocessor )?error: )"
      R"(|\d+\((\d+)\) ?: (?:fatal )?error \w+: |ERROR: \d+:(\d+): )(.*))");
  std::vector<Diagnostic> errors;
  std::set<size_t> faultyLines;
  LineReader lines(log);
  while (const auto line = lines.next()) {
    const std::string text(line->text.substr(0, kLongestMessage));
    std::smatch match;
    if (errors.size() == kMostErrors || !std::regex_match(text, match, kError)) continue;
    const auto flatLine = parseNumber<size_t>(match.str(1) + match.str(2) + match.str(3));
    if (!faultyLines.insert(flatLine.value_or(1)).second) continue;  // An echo of the first.
    const std::string message(trimmed(match.str(4)));
    errors.push_back(
        {"shader-compile", message, "", placeInSource(source, flatLine.value_or(1), message)});
  }
  if (errors.empty()) {
    std::string message(trimmedEnd(log.substr(0, kLongestMessage), " \r\n"));
    std::ranges::replace(message, '\n', ' ');
    errors.push_back({"shader-compile",
                      "the driver refused this shader: " + message,
                      "",
                      {source.origins.front().file}});
  }
  return errors;
}

}  // namespace cub
