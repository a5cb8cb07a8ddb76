#pragma once

#include "compare/shot.hpp"
#include "formats/load.hpp"
#include "generate/writers.hpp"

namespace cub {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;

enum class Backend { Gpu, Cpu };
enum class Viewpoint { First, Top };

/// The command line, parsed. Each command reads the fields that it has flags for.
struct Options {
  std::string program;  ///< As it was called.
  std::string file;
  std::vector<std::string> files;
  LoadOptions load;
  std::optional<fs::path> shaders;
  std::optional<glm::ivec2> size;
  std::optional<Pose> pose;
  std::optional<double> fov;
  Look look = Look::Full;
  double time = 0;
  double doors = 0;
  std::optional<double> eyeHeight;
  std::optional<Viewpoint> viewpoint;
  std::optional<double> zoom;
  std::string script;
  std::optional<fs::path> record;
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
  bool fullscreen = false;
  bool save = false;
  bool json = false;
};

/// The frame that the options ask for. Throws Failure if the pose is not in the open.
Shot shotOf(const Options& options, const Level& level, glm::ivec2 defaultSize);

}  // namespace cub
