#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "benchmarks.hpp"
#include "game/campaign/chapters.hpp"

namespace cub::benchmark {
namespace {

struct Turn {
  double median;
  double p99;
};

Turn turnOn(const std::string& map, test::Arguments flags) {
  flags.insert(flags.begin(), {"bench", map, "--frames", "48", "--json"});
  const auto result = nlohmann::json::parse(runCub3D(flags).out);
  return {result["median_ms"], result["p99_ms"]};
}

std::string cell(const Turn& turn) {
  return fmt::format("{:.1f} ({:.1f})", turn.median, turn.p99);
}

}  // namespace

void timeFrames() {
  fmt::print(
      "| Map | Fill | Classic | Against fill | Unaccelerated | Full look |\n| --- | --- | --- | "
      "--- | --- | --- |\n");
  for (const std::string name :
       {"closet-4x4", "room-16x16", "pillars-256x256", "plain-1024x1024", "corridor-3x400",
        "maze-41x41", "rubble-60x40", "forest-1400x800"}) {
    const std::string map = name + ".cub";
    const double before = timeFill(1920, 1080);
    const Turn classic = turnOn(map, {"--fov", "66", "--look", "classic"});
    const double fill = (before + timeFill(1920, 1080)) / 2;
    fmt::print("| {} | {:.1f} | {} | {:.1f}x | {} | {} |\n", name, fill, cell(classic),
               classic.median / fill,
               cell(turnOn(map, {"--fov", "66", "--look", "classic", "--no-acceleration"})),
               cell(turnOn(map, {"--fov", "66"})));
  }
}

void timeFormats() {
  std::vector<std::pair<std::string, const char*>> views{
      {"doors-60x40.cub", "first"},    {"sprites-200x200.cub", "first"},
      {"lights-200x200.cub", "first"}, {"enemies-500.cub", "first"},
      {"board-21x21.ber", "top"},      {"board-601x601.ber", "top"},
      {"board-601x601.ber", "first"},  {"thin-10x10", "first"},
      {"thin-300x300", "first"},       {"builtin:gallery.cub", "first"}};
  for (const Chapter& chapter : chapters()) views.emplace_back(chapter.file, "first");
  fmt::print("Fill at 1280x720: {:.1f}\n\n", timeFill(1280, 720));
  fmt::print(
      "| Map | View | Classic, 1280x720 | Full, 1280x720 | Full, 640x360 |\n| --- | --- | --- | "
      "--- | --- |\n");
  for (const auto& [map, view] : views) {
    fmt::print("| {} | {} | {} | {} | {} |\n", map, view,
               cell(turnOn(map, {"--view", view, "--size", "1280x720", "--look", "classic"})),
               cell(turnOn(map, {"--view", view, "--size", "1280x720"})),
               cell(turnOn(map, {"--view", view, "--size", "640x360"})));
  }
}

}  // namespace cub::benchmark
