#pragma once

#include "render/shader/source.hpp"

namespace cub {

/// The errors in a Mesa, NVIDIA or Apple log, at their true files and lines. Never empty.
std::vector<Diagnostic> readDriverLog(std::string_view log, const ShaderSource& source);

}  // namespace cub
