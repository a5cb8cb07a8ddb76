#pragma once

#include <string>

#include "compare/judge.hpp"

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

/// A web page that needs no other file. `refused` names the maps that did not load.
std::string reportPage(const Ranking& ranking, const std::string& driver,
                       std::span<const std::string> refused);

}  // namespace cub
