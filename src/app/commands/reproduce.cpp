#include "app/commands/reproduce.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cub {
namespace {

/// One word to a shell, whatever it holds, and safe to show on a terminal.
std::string shellWord(std::string path) {
  if (path.starts_with('-')) path.insert(0, "./");
  const auto isPlain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) ||
           std::string_view("_./:+,-").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(path, isPlain)) return path;
  if (printable(path) == path) return fmt::format("'{}'", fmt::join(split(path, '\''), R"('\'')"));
  std::string escaped;
  for (const char c : path) {
    escaped +=
        isPlain(c) ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return fmt::format("$'{}'", escaped);
}

}  // namespace

std::string compareCommand(const Options& options, const std::string& file, const StillFrame& frame,
                           const Pose& usersPose) {
  const View& view = frame.eyes;
  std::string command =
      fmt::format("{} compare {} --pose {} --size {}x{} --look {}", shellWord(options.program),
                  shellWord(file), poseArgument(usersPose), view.size.x, view.size.y,
                  view.look == Look::Classic ? "classic" : "full");
  if (view.fov) command += fmt::format(" --fov {}", *view.fov);
  if (view.time != 0) command += fmt::format(" --time {}", view.time);
  command += fmt::format(" --eye-height {}", view.pose.eyeHeight);
  if (frame.doors != 0) command += fmt::format(" --doors {}", frame.doors);
  command += frame.fromAbove ? " --view top" : " --view first";
  if (view.antialias) command += " --antialias";
  if (frame.zoom) command += fmt::format(" --zoom {}", *frame.zoom);
  if (options.shaders) command += " --shaders " + shellWord(options.shaders->string());
  if (!options.device.empty()) command += " --device " + shellWord(options.device);
  if (options.load.rules == Rules::Strict) command += " --strict";
  if (options.load.rules == Rules::Lenient) command += " --lenient";
  if (options.load.swapWalls) command += " --swap-walls";
  return command;
}

}  // namespace cub
