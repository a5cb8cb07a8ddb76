#include "formats/load.hpp"

#include "formats/ber/ber.hpp"
#include "formats/cub/cub.hpp"
#include "formats/findings.hpp"
#include "formats/maze/maze.hpp"

namespace cub {
namespace {

void checkHasText(const std::string& file, std::string_view bytes) {
  checkIsText(file, bytes);
  if (!withoutByteOrderMark(bytes).empty()) return;
  throw Failure({"empty-file",
                 "this file is empty",
                 "check that it was saved, and that this is the file you meant",
                 {file, 1, 1}});
}

/// The reader of lines takes these in its stride; the subjects don't.
void checkSavedForm(std::string_view bytes, Findings& findings) {
  if (findings.rules() != Rules::Strict) return;
  const std::string_view text = withoutByteOrderMark(bytes);
  if (text.size() != bytes.size()) {
    findings.beyondSubject("byte-order-mark", "a byte-order mark",
                           "save the file as UTF-8 without a BOM", lineHolding(text, text), text);
  }
  if (const size_t at = text.find('\r'); at != std::string_view::npos) {
    findings.beyondSubject("line-ending", "a carriage return", "save the file with LF line endings",
                           lineHolding(text, text.substr(at)), text.substr(at));
  }
}

/// A maze is known by its content, whatever its name; the other formats by their names.
std::optional<Level> readAnyFormat(std::string_view bytes, const LoadOptions& options,
                                   Findings& findings) {
  const std::string& name = findings.file();
  const auto isNamed = [&](std::string_view extension) {
    return upperCase(name).ends_with(upperCase(extension));
  };
  const bool named = isNamed(".cub") || isNamed(".ber");
  if (named ? isWholeMaze(bytes) : beginsLikeMaze(bytes)) return readMaze(name, bytes);
  if (!named ||
      (options.rules == Rules::Strict && !name.ends_with(".cub") && !name.ends_with(".ber"))) {
    throw Failure({"file-extension",
                   "this file's name does not end in .cub or .ber, and it holds no maze",
                   "rename it",
                   {name}});
  }
  checkSavedForm(bytes, findings);
  return isNamed(".ber") ? readBer(bytes, findings) : readCub(bytes, options, findings);
}

}  // namespace

LoadResult parseLevel(const std::string& file, std::string_view bytes, const LoadOptions& options) {
  Findings findings(file, options.rules);
  try {
    checkHasText(file, bytes);
    return findings.conclude(readAnyFormat(bytes, options, findings));
  } catch (const Failure& failure) {
    findings.fault(failure.faults()[0]);
    return findings.conclude({});
  }
}

LoadResult loadLevel(const std::string& file, const LoadOptions& options) {
  LoadResult result;
  try {
    result = parseLevel(file, readMap(file), options);
  } catch (const Failure& failure) {
    result.faults = failure.faults();
  }
  result.sources.emplace_back(file);
  return result;
}

Level levelOrFailure(LoadResult loaded) {
  if (!loaded.level) throw Failure(std::move(loaded.faults));
  printDiagnostics(loaded.guesses);
  return std::move(*loaded.level);
}

}  // namespace cub
