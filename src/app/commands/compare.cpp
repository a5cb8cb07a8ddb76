#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/commands/frame_times.hpp"
#include "app/commands/json.hpp"
#include "app/commands/progress_bar.hpp"
#include "app/commands/reproduce.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/headless_context.hpp"
#include "render/gpu/renderer.hpp"
#include "verify/compare/report.hpp"
#include "verify/compare/sweep.hpp"

namespace cub {
namespace {

constexpr glm::ivec2 kCompareSize{640, 360};
constexpr int kDefaultPoses = 40;  // The start, and three of each hard kind.
constexpr int kBundledPoses = 14;  // The start, and one of each.
constexpr int kTimedFrames = 24;
constexpr size_t kPicturedFrames = 8;

struct Tally {
  int frames = 0;
  int failed = 0;
  std::int64_t pixels = 0;
  std::int64_t excused = 0;
  std::int64_t unexplained = 0;

  void add(const Outcome& outcome) {
    const Verdict& verdict = outcome.comparison.verdict;
    ++frames;
    failed += verdict.passed() ? 0 : 1;
    pixels += std::int64_t{outcome.size.x} * outcome.size.y;
    excused += verdict.excused;
    unexplained += verdict.unexplained;
  }
};

struct Run {
  Ranking ranking;
  Tally total;
  std::vector<std::pair<std::string, Tally>> files;
  std::vector<std::string> refused;
  std::vector<Diagnostic> faults;
  std::vector<Diagnostic> guesses;
  DriverReport driver{gl::driverName(), gl::driverFacts()};
};

/// With no file, the bundled maps.
Options withDefaults(Options options) {
  const bool bundled = options.files.empty();
  if (!options.poses && (bundled || options.pose)) options.poses = bundled ? kBundledPoses : 1;
  if (!bundled) return options;
  if (options.pose) throw Failure({"usage", "--pose needs a map", "name the FILE that it is in"});
  options.load.rules = Rules::Default;
  for (const std::string& name : bundledMaps())
    options.files.push_back(std::string(kBuiltinPrefix) + name);
  return options;
}

Run compareFiles(const Options& options) {
  Run run{Ranking(options.report ? kPicturedFrames : 0)};
  gpu::Shaders shaders{ShaderFolder(options.shaders)};
  const int poses = options.poses.value_or(kDefaultPoses);
  ProgressBar progress(poses * std::ssize(options.files));
  for (const std::string& file : options.files) {
    const LoadResult loaded = loadLevel(file, options.load);
    run.faults.insert(run.faults.end(), loaded.faults.begin(), loaded.faults.end());
    run.guesses.insert(run.guesses.end(), loaded.guesses.begin(), loaded.guesses.end());
    if (!loaded.level) {
      run.refused.push_back(file);
      progress.advance(poses);
      continue;
    }
    const Level& level = *loaded.level;
    gpu::Renderer renderer(level, shaders, options.look);
    const StillFrame first = stillFrameOf(options, level, kCompareSize);
    Sweep sweep(level, first, options.seed, !options.viewpoint);
    Tally& tally = run.files.emplace_back(file, Tally{}).second;
    for (int i = 0; i < poses; ++i, progress.advance()) {
      auto [frame, kind] = sweep.next();
      // There and back, so that the printed pose gives this one to the last bit.
      const Pose usersPose = poseForUser(level, frame.eyes.pose);
      frame.eyes.pose = poseFromUser(level, usersPose);
      const View view = viewOf(level, renderer.field(), frame);
      Outcome outcome{file,
                      std::string(kind),
                      compareCommand(options, file, frame, usersPose),
                      poseArgument(usersPose),
                      view.size,
                      judge(level, view, renderer.drawingOf(view))};
      tally.add(outcome);
      run.total.add(outcome);
      run.ranking.add(std::move(outcome));
    }
    if (!options.report) continue;
    const FrameTimes times = timeTurn(renderer, level, first, kTimedFrames);
    run.driver.timings.push_back({file, first.eyes.size, times.medianMs, times.p99Ms});
  }
  return run;
}

Diagnostic faultOf(const Outcome& worst) {
  const Verdict& verdict = worst.comparison.verdict;
  Diagnostic fault{
      "compare-failed",
      fmt::format("the GPU differs from the reference; at worst ({}), {} pixels unexplained",
                  worst.kind, verdict.unexplained),
      "the command below reproduces it; add --report DIR to see it",
      {worst.file}};
  if (!verdict.examples.empty()) {
    const Mismatch& example = verdict.examples[verdict.examples.size() / 2];
    const std::string pixel = fmt::format("pixel {},{}", example.pixel.x, example.pixel.y);
    fault.notes = {{pixel + " GPU:       " + describe(example.gpu)},
                   {pixel + " reference: " + describe(example.reference)}};
  }
  return fault;
}

Json toJson(const Tally& tally) {
  return {{"ok", tally.failed == 0},      {"poses", tally.frames},
          {"failed_poses", tally.failed}, {"pixels", tally.pixels},
          {"excused", tally.excused},     {"unexplained", tally.unexplained}};
}

void printAsJson(const Run& run) {
  Json result = toJson(run.total);
  result.update(
      {{"ok", run.faults.empty()}, {"renderer", gl::driverName()}, {"files", Json::array()}});
  for (const auto& [name, value] : run.driver.facts) result["driver"][name] = value;
  for (const auto& [file, tally] : run.files) {
    result["files"].emplace_back(Json{{"file", file}}).update(toJson(tally));
  }
  const Outcome& worst = run.ranking.outcomes().front();
  result["worst"] = {{"file", worst.file},
                     {"pose", worst.pose},
                     {"excused", worst.comparison.verdict.excused},
                     {"unexplained", worst.comparison.verdict.unexplained},
                     {"command", worst.command}};
  result.update({{"errors", toJson(run.faults)}, {"guesses", toJson(run.guesses)}});
  printJson(result);
}

void printAsText(const Run& run) {
  printDiagnostics(run.guesses);
  for (const auto& [file, tally] : run.files) {
    fmt::print("{}: {}, {} of {} poses match; {} pixels unexplained, {} excused ({:.4f}%)\n",
               printable(file), tally.failed == 0 ? "ok" : "FAILED", tally.frames - tally.failed,
               tally.frames, tally.unexplained, tally.excused,
               100.0 * static_cast<double>(tally.excused) / static_cast<double>(tally.pixels));
  }
  fmt::print("renderer: {}\n", gl::driverName());
}

}  // namespace

int runCompare(const Options& given) {
  const Options options = withDefaults(given);
  const gl::HeadlessContext context(options.device);
  Run run = compareFiles(options);
  if (run.files.empty()) throw Failure(run.faults);
  const fs::path page = options.report.value_or("") / "index.html";
  if (options.report) {
    makeFolder(*options.report);
    writeFile(page, reportPage(run.ranking, run.driver, run.refused));
  }

  const Outcome& worst = run.ranking.outcomes().front();
  if (run.total.failed > 0) run.faults.push_back(faultOf(worst));
  if (!run.faults.empty()) printRefusal(run.faults);
  if (run.total.failed > 0) fmt::print(stderr, "{}\n", worst.command);
  if (options.json) {
    printAsJson(run);
  } else {
    printAsText(run);
    if (options.report) fmt::print("report: {}\n", printable(page.string()));
  }
  return run.faults.empty() ? kExitSuccess : kExitFailure;
}

}  // namespace cub
