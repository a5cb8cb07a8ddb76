#include "world/formats/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cub {

void Findings::fault(Diagnostic diagnostic) {
  allGuessable_ = false;
  if (!isFull()) result_.faults.push_back(std::move(diagnostic));
}

void Findings::beyondSubject(std::string_view code, std::string_view what, std::string_view mend,
                             const Line& line, std::string_view part) {
  if (!isStrict()) return;
  fault({fmt::format("strict-{}", code), fmt::format("the subject does not allow {}", what),
         std::string(mend), at(line, part)});
}

void Findings::faultOrGuess(Diagnostic diagnostic, std::string_view guess) {
  if (!isLenient()) {
    if (!isFull()) result_.faults.push_back(std::move(diagnostic));
    return;
  }
  if (result_.guesses.size() == kMostGuesses) {
    throw Failure({"too-many-guesses", fmt::format("this file needs over {} guesses", kMostGuesses),
                   "check that it is a map", diagnostic.place});
  }
  diagnostic.place.excerpt.clear();
  result_.guesses.push_back({diagnostic.code,
                             fmt::format("guess: {}: {}", diagnostic.message, guess), "",
                             diagnostic.place});
}

LoadResult Findings::conclude(std::optional<Level> level) {
  const bool stoppedEarly = isFull();
  if (stoppedEarly) result_.faults.pop_back();
  const auto placeInMap = [&](const Diagnostic& fault) {
    const bool inMap = fault.place.file == file_ || fault.notes.empty();
    const Place& place = inMap ? fault.place : fault.notes[0].place;
    return std::pair(place.line, place.column);
  };
  std::ranges::stable_sort(result_.faults, {}, placeInMap);
  std::ranges::stable_sort(result_.guesses, {}, placeInMap);
  if (stoppedEarly) {
    result_.faults.push_back({"too-many-faults",
                              fmt::format("stopped after {} faults", kMostFaults),
                              "mend these and check again",
                              {file_}});
  }
  assert((level || hasFaults()) && "Findings: a loader gave up without saying why");
  if (!hasFaults()) result_.level = std::move(level);
  result_.sources.assign(sources_.begin(), sources_.end());
  return std::move(result_);
}

}  // namespace cub
