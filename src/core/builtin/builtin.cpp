#include "core/builtin/builtin.hpp"

namespace cub {

std::optional<std::string_view> findBuiltin(std::string_view name) {
  for (const BuiltinFile& file : builtinFiles()) {
    if (file.name == name) return file.bytes;
  }
  return std::nullopt;
}

}  // namespace cub
