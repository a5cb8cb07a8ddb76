#include <fmt/format.h>

#include "benchmarks.hpp"
#include "core/base/files.hpp"
#include "core/base/stopwatch.hpp"
#include "core/base/text.hpp"

namespace cub::benchmark {
namespace {

struct Cost {
  double milliseconds;
  double megabytes;
};

/// The median of as many runs as fit in about two seconds, after one to warm the caches.
Cost costOf(const std::string& command) {
  const std::vector<std::string_view> parts = words(command);
  const test::Arguments arguments(parts.begin(), parts.end());
  // A child of this process would count its parent's memory too.
  test::Arguments measured{"time", "--format=%M", "--output=kilobytes", PROGRAM};
  measured.insert(measured.end(), arguments.begin(), arguments.end());
  test::run(measured);
  const double megabytes = std::stod(readFile("kilobytes")) / 1024;
  std::vector<double> times;
  for (const Stopwatch all; times.size() < 21 && all.milliseconds() < 2000;) {
    const Stopwatch one;
    runCub3D(arguments);
    times.push_back(one.milliseconds());
  }
  return {median(times), megabytes};
}

struct Job {
  const char* command;
  const char* usual;
  const char* tenfold;
};

constexpr auto kJobs = std::to_array<Job>({
    {"check {}", "room-16x16.cub", "rubble-60x40.cub"},
    {"check {}", "plain-1024x1024.cub", "plain-3240x3240.cub"},
    {"render {} -o out.png", "plain-1024x1024.cub", "plain-3240x3240.cub"},
    {"render builtin:keep.cub -o out.png --size {}", "1280x720", "4048x2276"},
    {"render builtin:keep.cub -o out.png --backend cpu --size {}", "640x360", "2024x1138"},
    {"compare builtin:subject.cub --poses {}", "10", "100"},
    {"generate -o out.cub --force --cells {}", "316x316", "1000x1000"},
    {"generate -o out --force --cells {}", "100x100", "316x316"},
    {"replay rubble-60x40.cub {}", "30000-steps", "300000-steps"},
    {"replay {} 3000-steps", "enemies-50.cub", "enemies-500.cub"},
});

}  // namespace

void timeCommands() {
  fmt::print(
      "| Command | Input | ms | MB | Ten times the job | ms | MB |\n| --- | --- | --- | --- | --- "
      "| --- | --- |\n");
  for (const auto& [command, usual, tenfold] : kJobs) {
    const Cost small = costOf(fmt::format(fmt::runtime(command), usual));
    const Cost large = costOf(fmt::format(fmt::runtime(command), tenfold));
    fmt::print("| `{}` | {} | {:.1f} | {:.0f} | {} | {:.1f} | {:.0f} |\n",
               fmt::format(fmt::runtime(command), "…"), usual, small.milliseconds, small.megabytes,
               tenfold, large.milliseconds, large.megabytes);
  }
}

}  // namespace cub::benchmark
