#pragma once

#include "core/base/diagnostic.hpp"
#include "render/shader/folder.hpp"

namespace cub {

/// The switches that specialise a shader, each defined as a number.
using Defines = std::map<std::string, int>;

/// One shader with its includes written out. Drivers disagree about `#line`, so the origin of
/// each line is kept here instead.
struct ShaderSource {
  struct Origin {
    std::string file;
    int line = 0;
  };

  std::string text;
  std::vector<Origin> origins;  ///< One for each line of `text`.
};

/// A file is included at most once. Throws Failure for a missing or circular include.
ShaderSource flattenShader(ShaderFolder& folder, const std::string& entry, const Defines& defines);

}  // namespace cub
