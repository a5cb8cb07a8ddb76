#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "benchmarks.hpp"
#include "core/base/random.hpp"
#include "game/campaign/chapters.hpp"
#include "world/formats/load.hpp"

namespace cub::benchmark {
namespace {

struct Turn {
  double median;
  double p99;
};

Turn turnOn(const std::string& map, test::Arguments flags, int frames = 48) {
  flags.insert(flags.begin(), {"bench", map, "--frames", std::to_string(frames), "--json"});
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
  const std::vector<std::pair<std::string, const char*>> views{
      {"doors-60x40.cub", "first"},    {"sprites-200x200.cub", "first"},
      {"enemies-500.cub", "first"},    {"board-21x21.ber", "top"},
      {"board-601x601.ber", "top"},    {"board-601x601.ber", "first"},
      {"thin-10x10", "first"},         {"thin-300x300", "first"},
      {"builtin:gallery.cub", "first"}};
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

void timeLevels() {
  constexpr int kPlaces = 8;
  std::vector<std::string> maps;
  for (const Chapter& chapter : chapters()) maps.emplace_back(chapter.file);
  maps.insert(maps.end(), {"builtin:gallery.cub", "lights-200x200.cub", "torches-200x200.cub",
                           "sunlit-1000x1000.cub"});
  fmt::print(
      "| Map | Fill | Low: middle place | Worst place | High: middle place | Worst place |\n| --- "
      "| --- | --- | --- | --- | --- |\n");
  for (const std::string& map : maps) {
    const Level level = levelOrFailure(loadLevel(map));
    Random random(1);
    std::vector<double> low;
    std::vector<double> high;
    std::vector<double> fills;
    while (fills.size() < kPlaces) {
      const glm::ivec2 cell(random.below(level.cells.width()), random.below(level.cells.height()));
      if (!level.typeAt(cell).isEmpty()) continue;
      const std::string pose = poseArgument(poseForUser(level, {centreOf(cell) + 0.1, 7}));
      for (const auto& [quality, times] : {std::pair{"low", &low}, {"high", &high}})
        times->push_back(
            turnOn(map, {"--size", "1280x720", "--pose", pose, "--quality", quality}, 30).median);
      fills.push_back(timeFill(1280, 720));
    }
    const double fill = std::ranges::min(fills);  // So short a frame is easily disturbed.
    fmt::print("| {} | {:.1f} | {:.1f}x | {:.1f}x | {:.1f}x | {:.1f}x |\n", map, fill,
               median(low) / fill, std::ranges::max(low) / fill, median(high) / fill,
               std::ranges::max(high) / fill);
  }
}

void timeWalkthroughs() {
  fmt::print(
      "| Level | Quality | Fill | Median | Against fill | 99th centile | Against median | Worst |\n"
      "| --- | --- | --- | --- | --- | --- | --- | --- |\n");
  for (const char* quality : {"low", "high"}) {
    for (const Chapter& chapter : chapters()) {
      const std::string map(chapter.file);
      const fs::path script = (fs::path(SOURCE_FOLDER "/maps") / map.substr(map.find(':') + 1))
                                  .replace_extension(".replay");
      const double before = timeFill(1280, 720);
      const auto run =
          nlohmann::json::parse(runCub3D({"bench", map, "--script", script.string(), "--every", "8",
                                          "--size", "1280x720", "--quality", quality, "--json"})
                                    .out);
      const double fill = std::min(before, timeFill(1280, 720));
      const double middle = run["median_ms"];
      const double p99 = run["p99_ms"];
      fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f}x | {:.1f} | {:.2f}x | {:.1f} |\n", map,
                 quality, fill, middle, middle / fill, p99, p99 / middle,
                 run["worst_ms"].get<double>());
    }
  }
}

}  // namespace cub::benchmark
