#pragma once

#include <exception>
#include <string>
#include <vector>

#include "core/base/text.hpp"

namespace cub {

/// Printable source text for a reader to recognise.
struct ExcerptLine {
  int number = 0;
  std::string text;
  int caret = -1;  ///< 0-based column in `text`; negative for a line shown only for context.
};

struct Place {
  std::string file;  ///< Empty if no file is at fault.
  int line = 0;      ///< From 1; 0 for the file as a whole.
  int column = 0;    ///< From 1, in characters.
  std::vector<ExcerptLine> excerpt;
};

/// Points at `part`, a view into `line`, showing `context` lines with it.
Place placeOf(std::string file, const Line& line, std::string_view part,
              std::span<const Line> context = {});
/// Points at a 0-based column, which may lie past the end of the line.
Place placeOfColumn(std::string file, const Line& line, size_t column,
                    std::span<const Line> context = {});

struct Note {
  std::string message;
  Place place;
};

struct Diagnostic {
  std::string code;  ///< Stable, for programs to match.
  std::string message;
  std::string hint;  ///< How to mend it.
  Place place;
  std::vector<Note> notes;
};

/// Thrown when bad input or the machine stops a job. A bug gets an assertion instead.
class Failure : public std::exception {
 public:
  explicit Failure(Diagnostic fault) : faults_{std::move(fault)} {}
  explicit Failure(std::vector<Diagnostic> faults) : faults_(std::move(faults)) {}

  const std::vector<Diagnostic>& faults() const { return faults_; }
  const char* what() const noexcept override { return faults_.front().message.c_str(); }

 private:
  std::vector<Diagnostic> faults_;
};

/// Throws a Failure that names the likely cause if a file's bytes are not 8-bit text.
void checkIsText(const std::string& file, std::string_view bytes);

/// The text for a person: place, cause, excerpt with a caret, notes and hint.
std::string describe(const Diagnostic& diagnostic, bool colour = false);

/// As `FILE:LINE:COLUMN: cause`, with no line ending.
std::string describeBriefly(const Diagnostic& diagnostic);

/// Writes the diagnostics to standard error, in colour on a terminal.
void printDiagnostics(std::span<const Diagnostic> diagnostics);
/// Writes `Error` alone on a line, then the faults.
void printRefusal(std::span<const Diagnostic> faults);

}  // namespace cub
