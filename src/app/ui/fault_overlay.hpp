#pragma once

#include "core/base/diagnostic.hpp"

namespace cub {

/// Shows along the bottom of the window why the files on disk are not what is running.
void drawFaults(std::span<const Diagnostic> faults, const char* advice, bool somethingRuns);

}  // namespace cub
