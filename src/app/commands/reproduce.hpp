#pragma once

#include "app/options/options.hpp"
#include "core/platform/platform.hpp"

namespace cub {

/// The shell command that compares exactly this frame of this file.
std::string compareCommand(const Options& options, const std::string& file, const StillFrame& frame,
                           const Pose& usersPose, platform::System system = platform::kSystem);

}  // namespace cub
