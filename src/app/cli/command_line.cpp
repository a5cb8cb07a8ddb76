#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/flags.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/json.hpp"
#include "app/window/play.hpp"
#include "core/base/limits.hpp"
#include "core/platform/platform.hpp"
#include "game/campaign/chapters.hpp"

namespace cub {
namespace {

using Command = int (*)(const Options&);

int runPlay(const Options& given) {
  Options options = given;
  // These flags are about a level, which the title screen is not.
  const bool needsLevel = options.save || options.pose || options.record || options.viewpoint;
  if (options.file.empty()) options.file = needsLevel ? chapters().front().file : kTitleMap;
  if (options.save) return runSave(options);
  if (!options.device.empty()) {
    throw Failure({"usage", "--device is for commands without a window",
                   "the system chooses a window's GPU; on Linux, DRI_PRIME=1 or prime-run asks for "
                   "the other one"});
  }
  const bool hasNoConsole = platform::leaveOwnConsole();
  try {
    return play(options) ? kExitSuccess : kExitFailure;
  } catch (const Failure& failure) {
    const Diagnostic& fault = failure.faults()[0];
    if (hasNoConsole) platform::alert(describeBriefly(fault) + "\n\n" + printable(fault.hint));
    throw;
  }
}

void declareCommands(CLI::App& app, Options& options, Command& chosen) {
  const auto command = [&](const char* name, const char* help, Command run, const char* examples) {
    CLI::App* added =
        app.add_subcommand(name, help)->footer(fmt::format("Examples:\n{}", examples));
    added->callback([&app, &chosen, run, name] {
      for (const CLI::Option* early : app.parse_order()) {
        throw CLI::ValidationError(early->get_name(), fmt::format("must come after '{}'", name));
      }
      chosen = run;
    });
    return Flags(added, options);
  };

  const Flags playing(&app, options);
  playing->add_option("FILE", options.file, "The map to play (default: the bundled game)")
      ->type_name("");
  playing.picture("the map's R, or 1280x720");
  playing->add_flag("--fullscreen", options.fullscreen, "Fill the screen");
  playing
      .value("--record", "SCRIPT", "Write what you do to a new file, for replay", options.record,
             [](const std::string& text) { return fs::path(text); })
      ->excludes("--pose");
  playing->add_flag("--save", options.save, "Write the first frame to cub3D.bmp, with no window");
  playing.device();

  const Flags check =
      command("check", "Validate maps and their images", runCheck,
              "  cub3D check --strict --brief maps\n  cub3D check --json level.cub");
  check->add_option("FILE", options.files, "The maps, or folders that hold them")
      ->required()
      ->type_name("");
  check.rules();
  check.json();
  check->add_flag("--brief", options.brief, "One line a file, with its first fault")
      ->excludes("--json");
  check->add_flag_callback(
      "--no-images", [&options] { options.load.readImages = false; }, "Check the map alone");

  const Flags render =
      command("render", "Draw one frame to a PNG file", runRender,
              "  cub3D render level.cub -o view.png --pose 3.5,2.5,90\n"
              "  cub3D render level.cub -o exact.png --backend cpu --look classic");
  render->add_option("FILE", options.file, "The map")->required()->type_name("");
  render->add_option("-o,--output", options.output, "The file to write or replace")
      ->required()
      ->type_name("OUT.png");
  render.choice<Backend>("--backend", "The shader, or the reference (default: gpu)",
                         options.backend, {"gpu", "cpu"});
  render.picture("the map's R, or 1280x720");
  render.moment();
  render.device();

  const Flags compare =
      command("compare", "Hold the GPU's picture against the reference", runCompare,
              "  cub3D compare level.cub --poses 100 --report out\n"
              "  cub3D compare level.cub --shaders mine --pose 3.5,2.5,90");
  compare->add_option("FILE", options.files, "The maps (default: the bundled ones)")->type_name("");
  compare
      ->add_option("--poses", options.poses,
                   "Poses for each map (default: 40; 14 with no FILE; 1 with --pose)")
      ->check(CLI::Range(1, 100'000).description(""))
      ->type_name("N");
  compare->add_option("--seed", options.seed, "Chooses the poses (default: 1)")->type_name("N");
  compare.value("--report", "DIR", "Write DIR/index.html", options.report,
                [](const std::string& text) { return fs::path(text); });
  compare.picture("640x360");
  compare.moment();
  compare.device();
  compare.json();

  const Flags replay = command(
      "replay", "Run a script through the game, with no window", runReplay,
      "  cub3D level.cub --record walk.replay\n  cub3D replay level.cub walk.replay --json");
  replay->add_option("FILE", options.file, "The map")->required()->type_name("");
  replay->add_option("SCRIPT", options.script, "One action a line")->required()->type_name("");
  replay.rules();
  replay.json();

  const Flags generate = command("generate", "Write a perfect maze", runGenerate,
                                 "  cub3D generate -o maze.cub --cells 20x15 --seed 7\n  cub3D "
                                 "generate -o maze-10x10 --format maze --cell-size 3x5 --fov 100");
  generate->add_option("-o,--output", options.output, "The new file")->required()->type_name("OUT");
  generate.choice<MazeFormat>("--format", "Default: by OUT's extension, or else maze",
                              options.format, {"cub", "ber", "maze"});
  generate.value("--cells", "WxH", "Rooms across and down (default: 10x10)", options.maze.cells,
                 [](const std::string& text) { return parseSize(text, kMaxMapSide - 2); });
  generate->add_option("--seed", options.maze.seed, "Chooses the maze (default: 1)")
      ->type_name("N");
  generate->add_flag("--force", options.force, "Replace OUT if it exists");
  generate.value("--cell-size", "WxH", "For the maze format (default: 5x5)", options.maze.cellSize,
                 parseCellSize);
  generate.value("--viewer", "X,Y,Z,DIRECTION",
                 "For the maze format (default: amid the first cell)", options.maze.viewer,
                 parseViewer);
  generate.value("--fov", "DEGREES", "For the maze format (default: 80)", options.maze.fov,
                 [](const std::string& text) { return parseReal(text, 1, 179); });

  command("shaders", "Write the built-in shaders to a folder, replacing nothing", runShaders,
          "  cub3D shaders mine && cub3D --shaders mine")
      ->add_option("DIR", options.output, "The folder")
      ->required()
      ->type_name("");

  const Flags bench = command("bench", "Time a full turn on the spot, or a recorded run", runBench,
                              "  cub3D bench level.cub --look classic --size 1920x1080 --json\n  "
                              "cub3D bench level.cub --script walk.replay");
  bench->add_option("FILE", options.file, "The map")->required()->type_name("");
  CLI::Option* frames =
      bench->add_option("--frames", options.frames, "Frames in the turn (default: 120)")
          ->check(CLI::Range(1, 1'000'000).description(""))
          ->type_name("N");
  CLI::Option* script =
      bench->add_option("--script", options.script, "Time the frames of this run instead of a turn")
          ->excludes(frames)
          ->type_name("SCRIPT");
  bench
      ->add_option("--every", options.stepsInFrame,
                   "Steps of the script to each frame (default: 1)")
      ->check(CLI::Range(1, 1'000'000).description(""))
      ->needs(script)
      ->type_name("N");
  bench->add_flag("!--no-acceleration", options.accelerated, "Walk every ray from the eye");
  bench.picture("1920x1080");
  bench.moment();
  script->excludes("--pose", "--doors", "--eye-height", "--time");  // The run decides these.
  bench.device();
  bench->add_flag("--minimap", options.minimap, "Draw the minimap too");
  bench.json();
}

int refuse(std::span<const Diagnostic> faults, bool json, int status) {
  printRefusal(faults);
  if (json) printJson({{"ok", false}, {"errors", toJson(faults)}});
  return status;
}

std::string usageHint(CLI::App& app, const Options& options) {
  if (const auto chosen = app.get_subcommands(); !chosen.empty())
    return fmt::format("see 'cub3D {} --help'", chosen[0]->get_name());
  // A misspelt command is taken for the map to play.
  const auto given = app.get_option("FILE")->results();
  std::vector<std::string_view> names;
  for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
  const auto nearest = nearestSpelling(given.empty() ? options.file : given[0], names);
  return nearest ? fmt::format("did you mean 'cub3D {}'?", *nearest) : "see 'cub3D --help'";
}

template <typename Formatter>
void setLayout(Formatter& formatter) {
  formatter.column_width(32);
  // Newer CLI11 would reflow the examples as a paragraph.
  if constexpr (requires { formatter.enable_footer_formatting(false); })
    formatter.enable_footer_formatting(false);
}

int parseAndRun(std::span<const char* const> arguments) {
  CLI::App app("A grid raycaster that walks one ray for each pixel on the GPU.", "cub3D");
  app.set_version_flag("--version", "cub3D " CUB3D_VERSION);
  app.require_subcommand(0, 1);
  app.allow_windows_style_options(false);  // A path may start with a slash there too.
  setLayout(*app.get_formatter());
  Options options;
  options.program = arguments[0];
  Command command = runPlay;
  declareCommands(app, options, command);
  app.footer(
      "Examples:\n"
      "  cub3D                              play the bundled game\n"
      "  cub3D level.cub                    play your own\n"
      "  cub3D check --strict level.cub     does it follow the subject?\n"
      "  cub3D render level.cub -o view.png\n\n"
      "W A S D move, the mouse looks and fires, E opens doors, P pauses and lists the rest.\n"
      "Esc closes what is open; then it pauses a level with game rules, and quits any other map.");

  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
    return command(options);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    return refuse({{{"usage", error.what(), usageHint(app, options)}}},
                  std::ranges::contains(arguments, std::string_view("--json")), kExitUsage);
  } catch (const Failure& failure) {
    return refuse(failure.faults(), options.json,
                  failure.faults()[0].code == "usage" ? kExitUsage : kExitFailure);
  } catch (const std::bad_alloc&) {
    return refuse({{{"out-of-memory", "there is not enough memory",
                     "use a smaller map, smaller images or a smaller picture"}}},
                  options.json, kExitFailure);
  }
}

}  // namespace

int runCommandLine(int argc, const char* const* argv) {
  platform::surviveFailedWrites();
  const int status = parseAndRun({argv, static_cast<size_t>(argc)});
  if (std::fflush(stdout) == 0 && !std::ferror(stdout)) return status;
  return refuse({{{"write-failed", "cannot write to standard output", "check that it has room"}}},
                false, kExitFailure);
}

}  // namespace cub
