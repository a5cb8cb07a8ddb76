#include "app/window/session.hpp"

#include <fmt/format.h>

#include <random>

#include "app/controls/gamepads.hpp"
#include "app/ui/fault_overlay.hpp"
#include "app/window/screenshot.hpp"
#include "app/window/sounds.hpp"
#include "core/base/tell.hpp"
#include "world/generate/writers.hpp"

namespace cub {
namespace {

constexpr double kIdleSeconds = 0.05;
constexpr const char* kRecordingTrouble = "The recording cannot be saved";

LoadResult freshMaze(const std::string& name) {
  return parseLevel(
      name, generateMaze({.cells = {10, 8}, .seed = std::random_device()()}, MazeFormat::Maze));
}

}  // namespace

Session::Session(const PlayOptions& options, Window& window, HotReloader& reloader,
                 const Pose& start, std::optional<Recording> recording)
    : options_(options),
      window_(window),
      reloader_(reloader),
      preferences_(settingsFile(), notices_, options),
      scoreboard_(progressFile(), notices_),
      gamepadMappings_(gamepadMappingsFile(), notices_),
      recording_(std::move(recording)),
      screen_(window, reloader),
      levelSession_(reloader.level(), start, options.viewpoint) {
  if (!reloader_.faults().empty()) printRefusal(reloader_.faults());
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
         (window_.isLeft() && reloader_.level().rules.hasHealth);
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
  if (!menu_) levelSession_.control(devices, settings, window_.pixelSize());
}

/// Closes whatever is innermost. It quits only where there is no game to lose.
void Session::escape() {
  if (Ui::closeInnermost() || (menu_ && menu_->goBack())) return;
  if (screen_.panel().isOpen()) return screen_.panel().toggle();
  if (!menu_ && levelSession_.closeMap()) return;
  if (isOnTitle() || (!menu_ && !reloader_.level().rules.hasHealth)) {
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
  if (preferences_.update()) screen_.requestRedraw();
  gamepadMappings_.update();
  // Not at each point of a slider's drag.
  if (!window_.devices().held[kFirstMouseButton] || !menu_) preferences_.save();
  window_.setFullscreen(preferences_.isFullscreen());
  window_.setVsync(preferences_.settings().vsync);
  window_.captureMouse(!menu_ && !screen_.panel().isOpen() && reloader_.faults().empty() &&
                       levelSession_.wantsMouse());
  speaker_.setVolume(preferences_.settings().volume);
  speaker_.setPaused(isPaused());
}

void Session::reload() {
  const Stopwatch reloading;
  const HotReloader::Reloaded reloaded = reloader_.poll();
  if (reloaded.level) {
    finishRecording(playersPose());  // What follows would not replay on either version of the map.
    levelSession_.enter(reloader_.level(), reloaded.edit);
  }
  const bool faulty = !reloader_.faults().empty();
  if (reloaded.faultsChanged && faulty) printRefusal(reloader_.faults());
  if (reloaded.shaders || reloaded.level) {
    tell(stderr, fmt::format("reloaded the {} in {:.0f} ms{}", reloaded.level ? "map" : "shaders",
                             reloading.milliseconds(),
                             reloaded.faultsChanged && !faulty ? "; all errors are mended" : ""));
  }
  if (reloaded.shaders || reloaded.level || reloaded.faultsChanged) screen_.requestRedraw();
}

void Session::advance(double seconds) {
  if (isPaused()) return;
  const std::vector<Event> events =
      levelSession_.advance(seconds, recording_ ? &*recording_ : nullptr);
  // After a failure it is kept in memory, and tried once more at the end.
  if (recording_ && !recordingFailed_)
    recordingFailed_ = !notices_.attempt(kRecordingTrouble, [&] { recording_->save(); });
  const Game& game = levelSession_.game().game();
  if (!isOnTitle()) sound(speaker_, game, events);
  if (std::ranges::contains(events, Cue::Win, &Event::cue)) {
    scoreboard_.addWin(reloader_.file(), levelSession_.game().isRanked()
                                             ? scoreOf(game, reloader_.level())
                                             : Score());
  }
}

View Session::eyes() const {
  const glm::ivec2 size = window_.pixelSize();
  View view = levelSession_.eyes({.size = size,
                                  .fov = preferences_.fov(reloader_.level(), size),
                                  .look = options_.look,
                                  .antialias = preferences_.settings().antialias,
                                  .quality = preferences_.quality(),
                                  .brightness = preferences_.brightness()},
                                 reloader_.shaders().useTime());
  if (isOnTitle()) view.pose.heading += 7 * std::sin(0.2 * view.time);
  return view;
}

bool Session::draw() {
  if (isOnTitle() && scoreboard_.update()) screen_.requestRedraw();
  if (notices_.update()) screen_.requestRedraw();
  if (levelSession_.hud().expire() || levelSession_.isStirring()) screen_.requestRedraw();
  Settings shown = preferences_.settings();
  shown.minimap = shown.minimap && !isOnTitle();
  Choice choice;
  const auto widgets = [&](const View& view) {
    choice = menu_ ? menu_->draw(window_.devices(), preferences_.settings())
                   : levelSession_.drawWidgets(view, window_.devices(), shown,
                                               !screen_.presenter().isComparing());
    drawFaults(refusal_, "That file cannot be played. Press any key.", true);
    notices_.draw();
  };
  const bool drew = screen_.draw({eyes(), levelSession_.map(), shown, widgets});
  obey(choice);
  return drew;
}

void Session::obey(const Choice& choice) {
  using Kind = Choice::Kind;
  if (choice.kind == Kind::None) return;
  window_.forgetPresses();
  if (choice.kind != Kind::Resume) speaker_.dropHeld();
  speaker_.play("click");
  screen_.requestRedraw();

  const std::string file = choice.kind == Kind::Title ? kTitleMap : choice.file;

  switch (choice.kind) {
    case Kind::Restart: levelSession_.restart(); [[fallthrough]];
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
    reloader_.open(file, load(), readAt);
  } catch (const Failure& failure) {
    return printRefusal(refusal_ = failure.faults());
  }
  finishRecording(left);
  levelSession_ = LevelSession(reloader_.level(), reloader_.level().start, {});
  menu_.reset();
  greet();
  frame_ = {};
}

void Session::greet() {
  const std::string& file = reloader_.file();
  window_.setTitle(file == kTitleMap ? "cub3D"
                                     : "cub3D - " + printable(fs::path(file).filename().string()));
  if (file == kTitleMap) menu_.emplace(scoreboard_.progress());
}

Pose Session::playersPose() {
  return poseForUser(reloader_.level(), levelSession_.game().game().player.pose);
}

void Session::finishRecording(const Pose& end) {
  std::optional<Recording> recording = std::exchange(recording_, std::nullopt);
  if (!recording || recording->isEmpty()) return;
  recordingFailed_ = !notices_.attempt(kRecordingTrouble, [&] { recording->finish(); });
  if (recordingFailed_) return;
  tell(stdout, fmt::format("recorded {}, ending at {}", printable(recording->file().string()),
                           poseArgument(end)));
}

void Session::screenshot() {
  gpu::Renderer* renderer = reloader_.renderer();
  if (renderer == nullptr || !window_.isVisible()) return;
  notices_.attempt("The screenshot cannot be saved", [&] {
    const View view = levelSession_.map().viewOf(reloader_.level(), renderer->field(), eyes());
    levelSession_.hud().say("Saved " + saveScreenshot(renderer->render(view)).string());
  });
}

}  // namespace cub
