#pragma once

#include <set>

#include "world/formats/load.hpp"

namespace cub {

/// Gathers what a loader has to say about one file, so that one run reports every fault.
class Findings {
 public:
  static constexpr size_t kMostFaults = 20;
  static constexpr size_t kMostGuesses = 500;

  Findings(std::string file, Rules rules) : file_(std::move(file)), rules_(rules) {}

  const std::string& file() const { return file_; }
  Rules rules() const { return rules_; }
  bool isStrict() const { return rules_ == Rules::Strict; }
  bool isLenient() const { return rules_ == Rules::Lenient; }
  bool hasFaults() const { return !result_.faults.empty(); }
  /// Once this holds, further faults are dropped and a loader should stop looking.
  bool isFull() const { return result_.faults.size() > kMostFaults; }

  Place at(const Line& line, std::string_view part) const { return placeOf(file_, line, part); }

  void fault(Diagnostic diagnostic);

  /// Something that only the strict rules refuse. `what` completes "the subject does not allow".
  void beyondSubject(std::string_view code, std::string_view what, std::string_view mend,
                     const Line& line, std::string_view part);

  /// A fault, unless the lenient rules let `guess` stand in for it.
  void faultOrGuess(Diagnostic diagnostic, std::string_view guess);
  /// Whether there are faults, and the lenient rules have a guess for each.
  bool hasOnlyGuessableFaults() const { return hasFaults() && allGuessable_; }

  void dependOn(const fs::path& source) { sources_.insert(source); }

  LoadResult conclude(std::optional<Level> level);

 private:
  std::string file_;
  Rules rules_;
  LoadResult result_;
  std::set<fs::path> sources_;
  bool allGuessable_ = true;
};

}  // namespace cub
