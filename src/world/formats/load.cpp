#include "world/formats/load.hpp"

#include <fmt/format.h>

#include "world/formats/ber/ber.hpp"
#include "world/formats/cub/cub.hpp"
#include "world/formats/findings.hpp"
#include "world/formats/maze/maze.hpp"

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
  if (!findings.isStrict()) return;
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

void checkSubjectName(std::string_view extension, Findings& findings) {
  if (!findings.isStrict()) return;
  const std::string name = fs::path(findings.file()).filename().string();
  if (!name.ends_with(extension)) {
    throw Failure({"file-extension",
                   fmt::format("the subject wants the name to end in {}, in lower case", extension),
                   "rename it",
                   {findings.file()}});
  }
  if (name != extension) return;
  findings.fault({"strict-file-name",
                  fmt::format("the subject wants a name before the {}", extension),
                  fmt::format("rename it, like map{}", extension),
                  {findings.file()}});
}

/// A maze is known by its content, whatever its name; the other formats by their names.
std::optional<Level> readAnyFormat(std::string_view bytes, const LoadOptions& options,
                                   Findings& findings) {
  const std::string& name = findings.file();
  const std::optional<std::string_view> extension = mapExtensionOf(name);
  if (extension ? isWholeMaze(bytes) : beginsLikeMaze(bytes)) return readMaze(name, bytes);
  if (!extension) {
    throw Failure({"file-extension",
                   "this file's name does not end in .cub or .ber, and it holds no maze",
                   "if it is a map, rename it",
                   {name}});
  }
  checkSubjectName(*extension, findings);
  checkSavedForm(bytes, findings);
  return extension == ".ber" ? readBer(bytes, options, findings)
                             : readCub(bytes, options, findings);
}

std::optional<Level> tryReading(std::string_view bytes, const LoadOptions& options,
                                Findings& findings) {
  try {
    checkHasText(findings.file(), bytes);
    return readAnyFormat(bytes, options, findings);
  } catch (const Failure& failure) {
    findings.fault(failure.faults()[0]);
    return std::nullopt;
  }
}

bool loadsLeniently(const std::string& file, std::string_view bytes) {
  Findings findings(file, Rules::Lenient);
  return tryReading(bytes, {.rules = Rules::Lenient, .readImages = false}, findings) &&
         !findings.hasFaults();
}

}  // namespace

LoadResult parseLevel(const std::string& file, std::string_view bytes, const LoadOptions& options) {
  Findings findings(file, options.rules);
  std::optional<Level> level = tryReading(bytes, options, findings);
  // One fault may hide another, so only trying shows whether the advice would be true.
  const bool guessingHelps = options.rules == Rules::Default && findings.hasOnlyGuessableFaults() &&
                             loadsLeniently(file, bytes);
  LoadResult result = findings.conclude(std::move(level));
  if (guessingHelps) {
    std::string& hint = result.faults[0].hint;
    hint += hint.ends_with('?') ? " Or let --lenient guess" : "; or let --lenient guess";
  }
  return result;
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
