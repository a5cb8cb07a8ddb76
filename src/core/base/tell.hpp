#pragma once

#include <cstdio>
#include <string>

namespace cub {

/// Prints a line at once, for a program that must go on whether or not anyone reads it: a write
/// that fails is no error.
inline void tell(std::FILE* stream, const std::string& line) {
  std::fputs((line + '\n').c_str(), stream);
  std::fflush(stream);
  std::clearerr(stream);
}

}  // namespace cub
