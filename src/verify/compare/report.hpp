#pragma once

#include <string>

#include "verify/compare/judge.hpp"

namespace cub {

/// One compared frame.
struct Outcome {
  std::string file;
  std::string kind;
  std::string command;  ///< Reproduces it.
  std::string pose;
  glm::ivec2 size;
  Comparison comparison;
};

/// The outcomes of a run, worst first. Only the worst few keep their pictures.
class Ranking {
 public:
  explicit Ranking(size_t pictured) : pictured_(pictured) {}

  void add(Outcome outcome);
  const std::vector<Outcome>& outcomes() const { return outcomes_; }

 private:
  size_t pictured_;
  std::vector<Outcome> outcomes_;
};

/// What a run tells of the machine.
struct DriverReport {
  struct Timing {
    std::string file;
    glm::ivec2 size;
    double medianMs;
    double p99Ms;
  };
  std::string name;
  std::vector<std::pair<std::string, std::string>> facts;
  std::vector<Timing> timings;
};

/// A web page that needs no other file. `refused` names the maps that did not load.
std::string reportPage(const Ranking& ranking, const DriverReport& driver,
                       std::span<const std::string> refused);

}  // namespace cub
