#pragma once

#include <string>
#include <vector>

#include "game/simulation/input.hpp"
#include "game/simulation/state.hpp"

namespace cub {

/// One input, held for some steps.
struct Held {
  Input input;
  std::int64_t steps = 1;

  bool operator==(const Held&) const = default;
};

using Script = std::vector<Held>;

/// Throws a Failure with every faulty line. `file` is for messages; distances are in units of
/// which `wallHeight` make the height of a wall.
Script parseScript(const std::string& file, std::string_view text, double wallHeight = 1);

void runScript(Game& game, const Level& level, const Script& script);

/// Parses and runs a script of any length without storing it: one pass checks it, so that a fault
/// is thrown before the first step, and a second plays it. Distances are in the level's own units.
void playScript(Game& game, const Level& level, const std::string& file, std::string_view text);

/// Adds one step to a recording.
void record(Script& script, const Input& input);
/// Text from which parseScript gives back exactly this script.
std::string scriptText(const Script& script);

}  // namespace cub
