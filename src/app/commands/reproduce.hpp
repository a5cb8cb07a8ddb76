#pragma once

#include "app/options/options.hpp"

namespace cub {

/// The shell command that compares exactly this frame of this file.
std::string compareCommand(const Options& options, const std::string& file, const StillFrame& frame,
                           const Pose& usersPose);

}  // namespace cub
