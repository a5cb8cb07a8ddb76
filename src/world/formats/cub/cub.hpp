#pragma once

#include "world/formats/findings.hpp"

namespace cub {

std::optional<Level> readCub(std::string_view text, const LoadOptions& options, Findings& findings);

}  // namespace cub
