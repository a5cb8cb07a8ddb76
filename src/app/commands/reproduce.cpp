#include "app/commands/reproduce.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cub {
namespace {

bool isPlain(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) || std::string_view("_./:+,-").contains(c);
}

/// PowerShell takes curly quotes for straight ones, and a doubled one for itself.
std::string powerShellWord(std::string_view text) {
  const auto needsNoQuotes = [](char c) { return (isPlain(c) && c != ',') || c == '\\'; };
  if (std::ranges::all_of(text, needsNoQuotes)) return std::string(text);
  constexpr std::array<std::string_view, 5> kQuotes{"'", "\u2018", "\u2019", "\u201A", "\u201B"};
  std::string word = "'";
  for (; !text.empty(); text.remove_prefix(firstCharacter(text).size())) {
    const std::string_view character = firstCharacter(text);
    if (std::ranges::contains(kQuotes, character)) word += character;
    word += printable(character);
  }
  return word + "'";
}

/// One word to the system's shell, whatever it holds, and safe to show on a terminal.
std::string shellWord(std::string path, platform::System system) {
  if (path.starts_with('-')) path.insert(0, "./");
  if (system == platform::System::Windows) return powerShellWord(path);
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
                           const Pose& usersPose, platform::System system) {
  const auto word = [&](std::string text) { return shellWord(std::move(text), system); };
  const View& view = frame.eyes;
  std::string command =
      fmt::format("{} compare {} --pose {} --size {}x{} --look {}", word(options.program),
                  word(file), poseArgument(usersPose), view.size.x, view.size.y,
                  view.look == Look::Classic ? "classic" : "full");
  if (system == platform::System::Windows && command.starts_with('\'')) command.insert(0, "& ");
  if (view.fov) command += fmt::format(" --fov {}", *view.fov);
  if (view.time != 0) command += fmt::format(" --time {}", view.time);
  command += fmt::format(" --eye-height {}", view.pose.eyeHeight);
  if (frame.doors != 0) command += fmt::format(" --doors {}", frame.doors);
  command += frame.fromAbove ? " --view top" : " --view first";
  if (view.antialias) command += " --antialias";
  if (view.quality == Quality::Low) command += " --quality low";
  if (view.brightness != 1) command += fmt::format(" --brightness {}", view.brightness);
  if (frame.zoom) command += fmt::format(" --zoom {}", *frame.zoom);
  if (options.shaders) command += " --shaders " + word(options.shaders->string());
  if (!options.device.empty()) command += " --device " + word(options.device);
  if (options.load.rules == Rules::Strict) command += " --strict";
  if (options.load.rules == Rules::Lenient) command += " --lenient";
  if (options.load.swapWalls) command += " --swap-walls";
  return command;
}

}  // namespace cub
