#include <fmt/format.h>

#include "app/commands/commands.hpp"

namespace cub {
namespace {

MazeFormat formatFor(const Options& options) {
  const std::string name = upperCase(options.output);
  const MazeFormat named = name.ends_with(".CUB")
                               ? MazeFormat::Cub
                               : (name.ends_with(".BER") ? MazeFormat::Ber : MazeFormat::Maze);
  const MazeFormat format = options.format.value_or(named);
  if (format == named || format == MazeFormat::Maze) return format;
  const char* extension = format == MazeFormat::Cub ? ".cub" : ".ber";
  throw Failure(
      {"usage",
       fmt::format("a map in this format passes check only if its name ends in {}", extension),
       "choose such a name"});
}

}  // namespace

int runGenerate(const Options& options) {
  const std::string text = generateMaze(options.maze, formatFor(options));
  if (options.force) {
    writeFile(options.output, text);
  } else if (!writeNewFile(options.output, text)) {
    throw Failure({"file-exists",
                   "this file exists",
                   "choose another name, or replace it with --force",
                   {options.output}});
  }
  return kExitSuccess;
}

}  // namespace cub
