#pragma once

#include <string>
#include <vector>

#include "game/input.hpp"

namespace cub {

/// One input, held for some steps.
struct Held {
  Input input;
  std::int64_t steps = 1;

  bool operator==(const Held&) const = default;
};

using Script = std::vector<Held>;

/// Throws a Failure with every faulty line. `file` is for messages.
Script parseScript(const std::string& file, std::string_view text);

/// Adds one step to a recording.
void record(Script& script, const Input& input);
/// Text from which parseScript gives back exactly this script.
std::string scriptText(const Script& script);

}  // namespace cub
