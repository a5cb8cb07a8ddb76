#pragma once

#include "cli/options.hpp"

namespace cub {

/// The shell command that compares exactly this frame of this file.
std::string compareCommand(const Options& options, const std::string& file, const Shot& shot,
                           const Pose& usersPose);

}  // namespace cub
