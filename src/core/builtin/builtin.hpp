#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace cub {

/// A file compiled into the executable. Its name is its path in the source tree.
struct BuiltinFile {
  std::string_view name;
  std::string_view bytes;
};

std::span<const BuiltinFile> builtinFiles();
std::optional<std::string_view> findBuiltin(std::string_view name);

}  // namespace cub
