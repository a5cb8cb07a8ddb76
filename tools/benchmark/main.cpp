#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <iostream>
#include <map>

#include "benchmarks.hpp"
#include "support/scratch.hpp"

namespace cub::benchmark {

test::Finished runCub3D(test::Arguments arguments) {
  arguments.insert(arguments.begin(), PROGRAM);
  test::Finished finished = test::Process(arguments).wait();
  if (finished.status != 0) throw std::runtime_error(finished.err);
  return finished;
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

}  // namespace cub::benchmark

int main(int argc, char** argv) try {
  using namespace cub::benchmark;
  const std::map<std::string, void (*)()> benchmarks{{"frames", timeFrames},
                                                     {"formats", timeFormats},
                                                     {"levels", timeLevels},
                                                     {"walkthroughs", timeWalkthroughs},
                                                     {"commands", timeCommands},
                                                     {"window", timeWindow},
                                                     {"soak", soak}};
  std::vector<std::string> chosen{"levels",  "walkthroughs", "frames",
                                  "formats", "commands",     "window"};
  CLI::App app("Times cub3D through each of its interfaces.");
  app.add_option("TABLE", chosen, "Default: all but soak")->check(CLI::IsMember(benchmarks));
  CLI11_PARSE(app, argc, argv);

  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  const cub::test::Scratch scratch;
  writeScenes();
  for (const std::string& name : chosen) {
    fmt::print("\n## {}\n\n", name);
    benchmarks.at(name)();
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
