#pragma once

#include "app/options/options.hpp"

namespace cub {

/// The rules asked for are for the user's own maps, and might refuse the bundled ones.
LoadOptions rulesFor(const std::string& file, const PlayOptions& options);

/// Plays until the window is closed or a signal asks it to end. Returns false if the recording was
/// not written. Throws Failure.
bool play(const PlayOptions& options);

}  // namespace cub
