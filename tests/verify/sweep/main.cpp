// Compares the GPU with the reference on seeded random maps, and keeps each map that fails.

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <iostream>

#include "app/commands/reproduce.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/headless_context.hpp"
#include "support/scratch.hpp"
#include "verify/sweep/random_sweep.hpp"
#include "verify/sweep/worst_arithmetic.hpp"

int main(int argc, char** argv) try {
  using namespace cub;
  using namespace cub::test;
  int poses = 100'000;
  std::uint64_t seed = 1;
  std::array size{48, 36};
  bool worst = false;
  std::string folder = "sweep";
  Options options;
  options.program = PROGRAM;
  CLI::App app("Compares the GPU with the reference on random maps.");
  app.option_defaults()->always_capture_default();
  app.add_option("--poses", poses, "How many, at least");
  app.add_option("--seed", seed, "Of the first map; each later one takes the next");
  app.add_option("--size", size, "WxH")->delimiter('x')->check(CLI::Range(1, 4096));
  app.add_flag("--worst", worst, "Use the worst arithmetic that GLSL allows (needs OpenGL 4.2)");
  app.add_option("--device", options.device, "As cub3D takes it");
  app.add_option("--folder", folder, "For the images, the shaders and the maps that fail");
  CLI11_PARSE(app, argc, argv);

  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  makeFolder(folder);
  fs::current_path(folder);
  saveRandomImages();
  if (worst) saveWorstShaders(options.shaders.emplace(fs::absolute("worst")));
  const gl::HeadlessContext context(options.device);
  gpu::Shaders shaders{ShaderFolder(options.shaders)};

  int done = 0;
  int failed = 0;
  std::int64_t excused = 0;
  for (; done < poses; ++seed) {
    const auto count = [&](const RandomMap& map, const StillFrame& frame, const Verdict& verdict) {
      if (++done % 10'000 == 0) fmt::print(stderr, "{} poses\n", done);
      excused += verdict.excused;
      if (verdict.passed()) return;
      ++failed;
      const fs::path file = fs::absolute(fmt::format("{}-{}", seed, map.name));
      save(file, map.text);
      fmt::print("{}\n", compareCommand(options, file.string(), frame,
                                        poseForUser(map.level, frame.eyes.pose)));
    };
    sweepRandomMap(seed, shaders, {size[0], size[1]}, count);
  }
  fmt::print("{} of {} poses failed on {}{}; {:.2f}% of pixels were excused\n", failed, done,
             gl::driverName(), worst ? " with the worst arithmetic" : "",
             100.0 * static_cast<double>(excused) / done / size[0] / size[1]);
  return failed == 0 ? 0 : 1;
} catch (const cub::Failure& failure) {
  cub::printRefusal(failure.faults());
  return 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
