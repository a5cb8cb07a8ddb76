#include "window/session.hpp"

#include <fmt/core.h>

#include <random>

#include "base/tell.hpp"
#include "generate/writers.hpp"
#include "overlay/fault_overlay.hpp"
#include "window/screenshot.hpp"
#include "window/sounds.hpp"

namespace cub {
namespace {

constexpr double kIdleSeconds = 0.05;
constexpr const char* kRecording = "The recording";

LoadResult freshMaze(const std::string& name) {
  return parseLevel(
      name, generateMaze({.cells = {10, 8}, .seed = std::random_device()()}, MazeFormat::Maze));
}

}  // namespace

Session::Session(const PlayOptions& options, Window& window, Workbench& workbench,
                 const Pose& start, std::optional<Recording> recording)
    : options_(options),
      window_(window),
      workbench_(workbench),
      preferences_(settingsFile(), notices_, options.fov, options.fullscreen),
      scoreboard_(progressFile(), notices_),
      recording_(std::move(recording)),
      screen_(window, workbench),
      visit_(workbench.level(), start, options.viewpoint) {
  if (!workbench_.faults().empty()) printRefusal(workbench_.faults());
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
  preferences_.save();
  finishRecording(playersPose());
  return !recordingFailed_;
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
  for (auto taps = std::ranges::count(devices.presses, GLFW_KEY_ESCAPE); taps > 0; --taps) escape();
  if (Ui::wantsKeyboard()) return;
  if (devices.pressed(GLFW_KEY_P) || devices.padPressed(GLFW_GAMEPAD_BUTTON_START)) togglePause();
  if (devices.pressed(GLFW_KEY_F1)) screen_.panel().toggle();
  if (devices.pressed(GLFW_KEY_F2)) screen_.presenter().cycle();
  if (devices.pressed(GLFW_KEY_F11)) preferences_.toggleFullscreen();
  if (devices.pressed(GLFW_KEY_F12)) screenshot();
  // A click on the developer panel is no shot.
  if (screen_.panel().isOpen() && !menu_) window_.forgetClicks();
  if (!menu_) visit_.control(devices, settings, window_.pixelSize());
}

/// Closes whatever is innermost. It quits only where there is no game to lose.
void Session::escape() {
  if (Ui::closeInnermost() || (menu_ && menu_->goBack())) return;
  if (screen_.panel().isOpen()) return screen_.panel().toggle();
  if (!menu_ && visit_.closeMap()) return;
  if (isOnTitle() || (!menu_ && !workbench_.level().adventure)) {
    quitting_ = true;
  } else {
    togglePause();
  }
}

void Session::togglePause() {
  if (!menu_) {
    menu_.emplace();
  } else if (!isOnTitle()) {
    menu_.reset();
    window_.forgetClicks();
  }
}

void Session::applySettings() {
  if (preferences_.update()) screen_.disturb();
  // Not at each point of a slider's drag.
  if (!window_.devices().held[kFirstMouseButton] || !menu_) preferences_.save();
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
    visit_.enter(workbench_.level(), reloaded.edit);
  }
  const bool faulty = !workbench_.faults().empty();
  if (reloaded.faultsChanged && faulty) printRefusal(workbench_.faults());
  if (reloaded.shaders || reloaded.level) {
    tell(stderr, fmt::format("reloaded the {} in {:.0f} ms{}", reloaded.level ? "map" : "shaders",
                             reloading.milliseconds(),
                             reloaded.faultsChanged && !faulty ? "; all errors are mended" : ""));
  }
  if (reloaded.shaders || reloaded.level || reloaded.faultsChanged) screen_.disturb();
}

void Session::advance(double seconds) {
  if (isPaused()) return;
  const std::vector<Event> events = visit_.advance(seconds, recording_ ? &*recording_ : nullptr);
  // After a failure it is kept in memory, and tried once more at the end.
  if (recording_ && !recordingFailed_)
    recordingFailed_ = !notices_.attempt(kRecording, [&] { recording_->save(); });
  const Game& game = visit_.game().game();
  if (!isOnTitle()) sound(speaker_, game, events);
  if (std::ranges::count(events, Cue::Win, &Event::cue) > 0) {
    scoreboard_.addWin(workbench_.file(),
                       visit_.game().isRanked() ? scoreOf(game, workbench_.level()) : Score());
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
  if (isOnTitle() && scoreboard_.update()) screen_.disturb();
  if (notices_.update()) screen_.disturb();
  if (visit_.hud().expire() || visit_.isStirring()) screen_.disturb();
  Settings shown = preferences_.settings();
  shown.minimap = shown.minimap && !isOnTitle();
  Choice choice;
  const auto widgets = [&](const View& view) {
    choice = menu_ ? menu_->draw(window_.devices(), preferences_.settings())
                   : visit_.drawWidgets(view, window_.devices(), shown,
                                        !screen_.presenter().isComparing());
    drawFaults(refusal_, "That file cannot be played. Press any key.", true);
    notices_.draw();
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
  if (file == kTitleMap) menu_.emplace(scoreboard_.progress());
}

Pose Session::playersPose() {
  return poseForUser(workbench_.level(), visit_.game().game().pose);
}

void Session::finishRecording(const Pose& end) {
  std::optional<Recording> recording = std::exchange(recording_, std::nullopt);
  if (!recording || recording->isEmpty()) return;
  recordingFailed_ = !notices_.attempt(kRecording, [&] { recording->finish(); });
  if (recordingFailed_) return;
  tell(stdout, fmt::format("recorded {}, ending at {}", printable(recording->file().string()),
                           poseArgument(end)));
}

void Session::screenshot() {
  gpu::Renderer* renderer = workbench_.renderer();
  if (renderer == nullptr || !window_.isVisible()) return;
  notices_.attempt("The screenshot", [&] {
    const View view = visit_.map().viewOf(workbench_.level(), renderer->field(), eyes());
    visit_.hud().say("Saved " + saveScreenshot(renderer->render(view)).string());
  });
}

}  // namespace cub
