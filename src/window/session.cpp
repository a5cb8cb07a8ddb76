#include "window/session.hpp"

#include <fmt/core.h>

#include <random>

#include "generate/writers.hpp"
#include "overlay/fault_overlay.hpp"
#include "window/screenshot.hpp"
#include "window/sounds.hpp"

namespace cub {
namespace {

constexpr double kIdleSeconds = 0.05;

LoadResult freshMaze(const std::string& name) {
  return parseLevel(
      name, generateMaze({.cells = {10, 8}, .seed = std::random_device()()}, MazeFormat::Maze));
}

}  // namespace

Session::Session(const PlayOptions& options, Window& window, Workbench& workbench,
                 const Pose& start, const LoadedSettings& settings)
    : options_(options),
      window_(window),
      workbench_(workbench),
      preferences_(settings.settings, options.fov, options.fullscreen),
      screen_(window, workbench),
      visit_(workbench.level(), start, options.viewpoint) {
  if (!workbench_.faults().empty()) printRefusal(workbench_.faults());
  printDiagnostics(settings.faults);
  if (!settings.faults.empty()) visit_.hud().say("The settings file is damaged; see the terminal");
  if (options_.record) visit_.game().startRecording();
  greet();
}

bool Session::run() {
  while (!quitting_ && !window_.shouldClose()) {
    takeCommands();
    applySettings();
    reload();
    advance(std::exchange(frame_, {}).milliseconds() / 1000);
    const bool drew = draw();
    speaker_.update();
    window_.takeEvents(drew ? 0 : kIdleSeconds);
  }
  applySettings();
  return finishRecording(playersPose());
}

/// Enemies wait for someone who has gone to another window, such as their editor.
bool Session::isPaused() const {
  return (menu_ && !isOnTitle()) || !window_.isVisible() ||
         (window_.isLeft() && workbench_.level().adventure);
}

void Session::takeCommands() {
  const Devices& devices = window_.devices();
  Settings& settings = preferences_.settings();
  if (!refusal_.empty() && !devices.presses.empty()) {
    refusal_.clear();
    return window_.forgetPresses();
  }
  if (!devices.dropped.empty()) obey({Choice::Kind::Open, devices.dropped});
  if (menu_ && menu_->controls().isListening()) {
    menu_->controls().listen(devices, settings);
    return window_.forgetPresses();
  }
  if (Ui::wantsKeyboard()) return;
  if (devices.pressed(GLFW_KEY_ESCAPE) && !(menu_ && menu_->goBack())) quitting_ = true;
  if (devices.pressed(GLFW_KEY_P) || devices.padPressed(GLFW_GAMEPAD_BUTTON_START)) {
    if (!menu_) {
      menu_.emplace();
    } else if (!isOnTitle()) {
      menu_.reset();
    }
  }
  if (devices.pressed(GLFW_KEY_F1)) screen_.panel().toggle();
  if (devices.pressed(GLFW_KEY_F2)) screen_.presenter().cycle();
  if (devices.pressed(GLFW_KEY_F11)) preferences_.toggleFullscreen();
  if (devices.pressed(GLFW_KEY_F12)) screenshot();
  // A click on the developer panel is no shot.
  if (screen_.panel().isOpen() && devices.pressed(kFirstMouseButton)) window_.forgetPresses();
  if (!menu_) visit_.control(devices, settings, window_.pixelSize());
}

void Session::applySettings() {
  preferences_.noticeChanges();
  // Not at each point of a slider's drag.
  if (!window_.devices().held[kFirstMouseButton] || !menu_)
    tryToSave("A change to the settings", [&] { preferences_.keep(); });
  window_.setFullscreen(preferences_.isFullscreen());
  window_.setVsync(preferences_.settings().vsync);
  window_.captureMouse(!menu_ && !screen_.panel().isOpen() && workbench_.faults().empty() &&
                       visit_.wantsMouse());
  speaker_.setVolume(preferences_.settings().volume);
  speaker_.setPaused(isPaused());
}

void Session::reload() {
  const Stopwatch reloading;
  const Workbench::Reloaded reloaded = workbench_.poll();
  if (reloaded.level) {
    finishRecording(playersPose());  // What follows would not replay on either version of the map.
    visit_.enter(workbench_.level());
  }
  const bool faulty = !workbench_.faults().empty();
  if (reloaded.faultsChanged && faulty) printRefusal(workbench_.faults());
  if (reloaded.shaders || reloaded.level) {
    fmt::print(stderr, "reloaded the {} in {:.0f} ms{}\n", reloaded.level ? "map" : "shaders",
               reloading.milliseconds(),
               reloaded.faultsChanged && !faulty ? "; all errors are mended" : "");
  }
  if (reloaded.shaders || reloaded.level || reloaded.faultsChanged) screen_.disturb();
}

void Session::advance(double seconds) {
  if (isPaused()) return;
  const std::vector<Event> events = visit_.advance(seconds);
  const Game& game = visit_.game().game();
  if (!isOnTitle()) sound(speaker_, game, events);
  if (std::ranges::count(events, Cue::Win, &Event::cue) > 0 &&
      std::ranges::count(chapters(), workbench_.file(), &Chapter::file) > 0) {
    tryToSave("Progress", [&] {
      recordWin(progressFile(), workbench_.file(), scoreOf(game, workbench_.level()));
    });
  }
}

View Session::eyes() const {
  const glm::ivec2 size = window_.pixelSize();
  View view = visit_.eyes({.size = size,
                           .fov = preferences_.fov(workbench_.level(), size),
                           .look = options_.look,
                           .antialias = preferences_.settings().antialias},
                          workbench_.shaders().useTime());
  if (isOnTitle()) view.pose.heading += 7 * std::sin(0.2 * view.time);
  return view;
}

bool Session::draw() {
  if (visit_.hud().expire() || visit_.isStirring()) screen_.disturb();
  Settings shown = preferences_.settings();
  shown.minimap = shown.minimap && !isOnTitle();
  Choice choice;
  const auto widgets = [&](const View& view) {
    choice = menu_ ? menu_->draw(window_.devices(), preferences_.settings())
                   : visit_.drawWidgets(view, window_.devices(), shown,
                                        !screen_.presenter().isComparing());
    drawFaults(refusal_, "That file cannot be played. Press any key.", true);
  };
  const bool drew = screen_.draw({eyes(), visit_.map(), shown, widgets});
  obey(choice);
  return drew;
}

void Session::obey(const Choice& choice) {
  using Kind = Choice::Kind;
  if (choice.kind == Kind::None) return;
  window_.forgetPresses();
  if (choice.kind != Kind::Resume) speaker_.dropHeld();
  speaker_.play("click");
  screen_.disturb();

  const std::string file = choice.kind == Kind::Title ? kTitleMap : choice.file;

  switch (choice.kind) {
    case Kind::Restart: visit_.restart(); [[fallthrough]];
    case Kind::Resume: return menu_.reset();
    case Kind::Open:
    case Kind::Title: return open(file, [&] { return loadLevel(file, rulesFor(file, options_)); });
    case Kind::FreshMaze: return open("a fresh maze", [] { return freshMaze("a fresh maze"); });
    default: quitting_ = true;
  }
}

void Session::open(const std::string& file, const std::function<LoadResult()>& load) {
  const auto readAt = std::chrono::system_clock::now();
  refusal_.clear();
  const Pose left = playersPose();
  try {
    workbench_.open(file, load(), readAt);
  } catch (const Failure& failure) {
    return printRefusal(refusal_ = failure.faults());
  }
  finishRecording(left);
  visit_ = Visit(workbench_.level(), workbench_.level().start, {});
  menu_.reset();
  greet();
  frame_ = {};
}

void Session::greet() {
  const std::string& file = workbench_.file();
  window_.setTitle(file == kTitleMap ? "cub3D"
                                     : "cub3D - " + printable(fs::path(file).filename().string()));
  if (file != kTitleMap) return;
  Progress progress = loadProgress(progressFile());
  printDiagnostics(progress.faults);
  menu_.emplace(std::move(progress));
}

Pose Session::playersPose() {
  return poseForUser(workbench_.level(), visit_.game().game().pose);
}

bool Session::finishRecording(const Pose& end) {
  const std::optional<Script> script = visit_.game().stopRecording();
  if (!script || !options_.record) return true;
  return tryToSave("The recording", [&] {
    writeFile(*options_.record, scriptText(*script));
    fmt::print("recorded {}, ending at {}\n", printable(options_.record->string()),
               poseArgument(end));
  });
}

void Session::screenshot() {
  gpu::Renderer* renderer = workbench_.renderer();
  if (renderer == nullptr || !window_.isVisible()) return;
  tryToSave("The screenshot", [&] {
    const View view = visit_.map().viewOf(workbench_.level(), renderer->field(), eyes());
    visit_.hud().say("Saved " + saveScreenshot(renderer->render(view)).string());
  });
}

bool Session::tryToSave(const char* what, const std::function<void()>& save) {
  try {
    save();
    return true;
  } catch (const Failure& failure) {
    printDiagnostics(failure.faults());
    visit_.hud().say(fmt::format("{} was not saved; see the terminal", what));
    return false;
  }
}

}  // namespace cub
