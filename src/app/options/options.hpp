#pragma once

#include "render/still/still_frame.hpp"
#include "world/formats/load.hpp"
#include "world/generate/writers.hpp"

namespace cub {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;
constexpr int kExitUsage = 2;

constexpr glm::ivec2 kDefaultWindowSize{1280, 720};

struct PlayOptions {
  std::string file;
  LoadOptions load;
  std::optional<fs::path> shaders;
  std::optional<glm::ivec2> size;
  std::optional<Pose> pose;
  std::optional<double> fov;
  Look look = Look::Full;
  std::optional<Quality> quality;
  std::optional<double> brightness;
  bool fullscreen = false;
  std::optional<Viewpoint> viewpoint;
  std::optional<fs::path> record;
};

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
  int stepsInFrame = 1;
  bool accelerated = true;
  bool save = false;
  bool json = false;
  bool brief = false;
};

/// The frame that the options ask for. Throws Failure if the pose is not in the open.
StillFrame stillFrameOf(const Options& options, const Level& level, glm::ivec2 defaultSize);

}  // namespace cub
