#pragma once

#include "formats/findings.hpp"

namespace cub {

std::optional<Level> readBer(std::string_view text, Findings& findings);

}  // namespace cub
