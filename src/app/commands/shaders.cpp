#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "core/builtin/builtin.hpp"

namespace cub {

int runShaders(const Options& options) {
  constexpr std::string_view kFolder = "shaders/";
  makeFolder(options.output);
  for (const BuiltinFile& file : builtinFiles()) {
    if (!file.name.starts_with(kFolder)) continue;
    const fs::path path = fs::path(options.output) / file.name.substr(kFolder.size());
    makeFolder(path.parent_path());
    const bool written = writeNewFile(path, file.bytes);
    fmt::print("{} {}\n", written ? "wrote" : "kept your", printable(path.string()));
  }
  fmt::print("Play with --shaders and this folder; each save shows at once.\n");
  return kExitSuccess;
}

}  // namespace cub
