#pragma once

#include "world/formats/findings.hpp"

namespace cub {

std::optional<Level> readBer(std::string_view text, const LoadOptions& options, Findings& findings);

}  // namespace cub
