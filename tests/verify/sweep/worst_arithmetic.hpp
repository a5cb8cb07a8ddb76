#pragma once

#include "core/base/files.hpp"

namespace cub::test {

/// Rewrites GLSL so that each sum, product and division goes through the functions of
/// worst_arithmetic.glsl.
std::string withWorstArithmetic(std::string_view source);

/// Writes the checkout's shaders, so rewritten, into a folder that `--shaders` takes.
void saveWorstShaders(const fs::path& folder);

}  // namespace cub::test
