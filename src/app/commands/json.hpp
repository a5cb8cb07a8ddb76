#pragma once

#include <nlohmann/json.hpp>

#include "core/base/diagnostic.hpp"

namespace cub {

using Json = nlohmann::ordered_json;

Json toJson(std::span<const Diagnostic> diagnostics);

/// Writes the value, and nothing else, to standard output.
void printJson(const Json& value);

}  // namespace cub
