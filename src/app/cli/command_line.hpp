#pragma once

namespace cub {

/// Runs the program and returns its exit status.
int runCommandLine(int argc, const char* const* argv);

}  // namespace cub
