#pragma once

#include "compare/shot.hpp"
#include "generate/writers.hpp"
#include "window/play.hpp"

namespace cub {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;

enum class Backend { Gpu, Cpu };

/// The command line, parsed. Each command reads the fields that it has flags for.
struct Options : PlayOptions {
  std::string program;  ///< As it was called.
  std::vector<std::string> files;
  double time = 0;
  double doors = 0;
  std::optional<double> eyeHeight;
  std::optional<double> zoom;
  std::string device;
  std::string script;
  MazeSpec maze;
  std::optional<MazeFormat> format;
  bool force = false;
  bool antialias = false;
  bool minimap = false;
  Backend backend = Backend::Gpu;
  std::string output;
  std::optional<fs::path> report;
  std::optional<int> poses;
  std::uint64_t seed = 1;
  int frames = 120;
  bool accelerated = true;
  bool save = false;
  bool json = false;
  bool brief = false;
};

/// The frame that the options ask for. Throws Failure if the pose is not in the open.
Shot shotOf(const Options& options, const Level& level, glm::ivec2 defaultSize);

}  // namespace cub
