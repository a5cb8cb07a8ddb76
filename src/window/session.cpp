#include "window/session.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include "window/fault_overlay.hpp"
#include "window/screenshot.hpp"

namespace cub {
namespace {

constexpr double kIdleSeconds = 0.02;
// A click, the page that it opens and its size each take frames.
constexpr int kFramesToSettle = 8;

}  // namespace

Session::Session(const PlayOptions& options, Window& window, Workbench& workbench,
                 const Pose& start, const LoadedSettings& settings)
    : options_(options),
      window_(window),
      workbench_(workbench),
      ui_(window),
      map_(options.fromAbove.value_or(workbench.level().mapStyle == MapStyle::Board)),
      game_(startGame(workbench.level(), start)),
      settings_(settings.settings),
      appliedSettings_(settings_),
      keptSettings_(settings_) {
  if (!workbench_.faults().empty()) printRefusal(workbench_.faults());
  printDiagnostics(settings.faults);
  if (isOnBoard()) hud_.say("Collect the gems, then leave. Tab: first person");
  if (!settings.faults.empty()) hud_.say("The settings file is damaged; see the terminal");
  if (options_.record) game_.startRecording();
}

void Session::run() {
  for (Stopwatch frame; !quitting_ && !window_.shouldClose();) {
    takeCommands();
    applySettings();
    reload();
    const double seconds = std::exchange(frame, {}).milliseconds() / 1000;
    if (!paused_) advance(seconds);
    const bool drew = window_.isVisible() && drawIfStale();
    window_.takeEvents(drew ? 0 : kIdleSeconds);
  }
  keepSettings();
  finishRecording();
}

bool Session::isOnBoard() const {
  return map_.isOpen() && workbench_.level().mapStyle == MapStyle::Board;
}

void Session::advance(double seconds) {
  const Controls controls(window_.devices(), settings_);
  const Ending ending = game_.game().ending;
  if (ending != Ending::None) {
    if (window_.devices().pressed(GLFW_KEY_R)) game_.restart();
  } else if (!Ui::wantsKeyboard()) {
    isOnBoard() ? game_.hop(controls) : game_.walk(controls);
  }
  game_.advance(workbench_.level(), seconds);
  hud_.follow(game_.game(), workbench_.level());
  if (game_.game().ending != ending) framesDue_ = kFramesToSettle;
}

void Session::takeCommands() {
  const Devices& devices = window_.devices();
  if (menu_.isListening()) return menu_.listen(devices, settings_);
  if (Ui::wantsKeyboard()) return;
  if (devices.pressed(GLFW_KEY_ESCAPE)) quitting_ = true;
  if (devices.pressed(GLFW_KEY_P) || devices.padPressed(GLFW_GAMEPAD_BUTTON_START))
    setPaused(!paused_);
  if (devices.pressed(GLFW_KEY_F1)) panel_.toggle();
  if (devices.pressed(GLFW_KEY_F2)) presenter_.cycle();
  if (devices.pressed(GLFW_KEY_F11)) {
    settings_.fullscreen = !(settings_.fullscreen || std::exchange(options_.fullscreen, false));
  }
  if (devices.pressed(GLFW_KEY_F12)) screenshot();
  if (paused_) return;
  const Controls controls(devices, settings_);
  if (controls.wasPressed(Action::Map)) map_.toggle();
  if (controls.wasPressed(Action::Minimap)) settings_.minimap = !settings_.minimap;
  if (map_.isOpen()) {
    map_.zoom(devices.wheel +
                  2 * (controls.wasPressed(Action::ZoomIn) - controls.wasPressed(Action::ZoomOut)),
              workbench_.level(), window_.pixelSize());
  }
}

void Session::setPaused(bool paused) {
  paused_ = paused;
  menu_ = {};
  framesDue_ = kFramesToSettle;
  if (!paused) keepSettings();
}

void Session::applySettings() {
  // A flag holds only until the player changes the same thing in the menu.
  if (settings_.fov != appliedSettings_.fov) fovChosen_ = true;
  if (settings_.fullscreen != appliedSettings_.fullscreen) options_.fullscreen = false;
  appliedSettings_ = settings_;
  window_.setFullscreen(settings_.fullscreen || options_.fullscreen);
  window_.setVsync(settings_.vsync);
  window_.captureMouse(!paused_ && !panel_.isOpen() && workbench_.faults().empty() &&
                       !isOnBoard() && game_.game().ending == Ending::None);
}

void Session::keepSettings() {
  if (std::exchange(keptSettings_, settings_) == settings_) return;
  try {
    saveSettings(settingsFile(), settings_);
  } catch (const Failure& failure) {
    printDiagnostics(failure.faults());
    hud_.say("Settings were not saved; see the terminal");
  }
}

void Session::reload() {
  const Stopwatch reloading;
  const Workbench::Reloaded reloaded = workbench_.poll();
  if (reloaded.level) {
    finishRecording();  // What follows would not replay on either version of the map.
    game_.enter(workbench_.level());
  }
  const bool faulty = !workbench_.faults().empty();
  if (reloaded.faultsChanged && faulty) printRefusal(workbench_.faults());
  if (reloaded.shaders || reloaded.level) {
    fmt::print(stderr, "reloaded the {} in {:.0f} ms{}\n", reloaded.level ? "map" : "shaders",
               reloading.milliseconds(),
               reloaded.faultsChanged && !faulty ? "; all errors are mended" : "");
  }
  if (reloaded.shaders || reloaded.level || reloaded.faultsChanged) framesDue_ = kFramesToSettle;
}

void Session::finishRecording() {
  const std::optional<Script> script = game_.stopRecording();
  if (!script || !options_.record) return;
  writeFile(*options_.record, scriptText(*script));
  fmt::print("recorded {}, ending at {}\n", printable(options_.record->string()),
             poseArgument(poseForUser(workbench_.level(), game_.game().pose)));
}

void Session::screenshot() {
  gpu::Renderer* renderer = workbench_.renderer();
  if (renderer == nullptr || !window_.isVisible()) return;
  try {
    const View view =
        map_.isOpen() ? map_.viewOf(workbench_.level(), renderer->field(), eyes()) : eyes();
    hud_.say("Saved " + saveScreenshot(renderer->render(view)).string());
  } catch (const Failure& failure) {
    printDiagnostics(failure.faults());
    hud_.say("The screenshot was not saved; see the terminal");
  }
}

/// A flag comes first, then the level's own angle, until the player chooses one in the menu.
double Session::fov(glm::ivec2 size) const {
  const double chosen = widenedFov(settings_.fov, size);
  return fovChosen_ ? chosen : options_.fov.value_or(workbench_.level().fov.value_or(chosen));
}

View Session::eyes() const {
  const Level& level = workbench_.level();
  const glm::ivec2 size = window_.pixelSize();
  const bool animated = workbench_.shaders().useTime() || level.isAnimated();
  Pose pose = game_.pose();
  if (isOnBoard()) pose.position = game_.hero();
  return {pose,
          size,
          fov(size),
          options_.look,
          animated ? game_.time() : 0,
          game_.scene(level),
          {},
          settings_.antialias};
}

/// A still picture is not drawn again, so that an idle window costs next to nothing.
bool Session::drawIfStale() {
  View view = eyes();
  if (hud_.expire() || window_.wasDisturbed()) framesDue_ = kFramesToSettle;
  const bool moving = view != shown_;
  if (!moving && framesDue_ == 0 && !panel_.isOpen()) return false;
  // Only motion is drawn coarsely: one more frame shows where it stops in full.
  const bool governed = moving && settings_.autoScale && !presenter_.isComparing();
  const double scale =
      governed ? std::min(governor_.scale(), settings_.renderScale) : settings_.renderScale;
  framesDue_ = std::max(framesDue_ - 1, scale < settings_.renderScale ? 1 : 0);
  const Stopwatch drawing;
  shown_ = std::move(view);

  std::vector<Diagnostic> faults = workbench_.faults();
  panel_.timer().begin();
  const bool drawn = drawPicture(shown_, scale, faults);
  FrameTimer::end();
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  if (!drawn) glClear(GL_COLOR_BUFFER_BIT);
  ui_.draw([&] { drawWidgets(shown_, faults, drawn); });
  window_.present();
  if (governed && !map_.isOpen()) governor_.note(drawing.milliseconds());
  return true;
}

bool Session::drawPicture(const View& eyes, double scale, std::vector<Diagnostic>& faults) {
  gpu::Renderer* renderer = workbench_.renderer();
  if (renderer == nullptr) return false;
  const Level& level = workbench_.level();
  View view = map_.isOpen() ? map_.viewOf(level, renderer->field(), eyes) : eyes;
  if (!view.top) view.size = glm::max(glm::ivec2(glm::dvec2(view.size) * scale), 1);
  bool drawn = false;
  try {
    presenter_.draw(*renderer, level, view, panel_.output(), eyes.size);
    drawn = true;
    if (settings_.minimap && !view.top && !presenter_.isComparing())
      drawMinimap(*renderer, level, eyes);
    if (panel_.isOpen()) panel_.inspect(*renderer, level, view);
  } catch (const Failure& failure) {
    // The variants for comparing and debugging are compiled only now, and may be broken alone.
    faults.insert(faults.end(), failure.faults().begin(), failure.faults().end());
  }
  return drawn;
}

void Session::drawWidgets(const View& eyes, std::span<const Diagnostic> faults, bool drawn) {
  presenter_.drawCaptions();
  if (!paused_ && hud_.draw(game_.game(), workbench_.level(), settings_)) game_.restart();
  drawFaults(faults, drawn);
  panel_.draw(poseForUser(workbench_.level(), eyes.pose), workbench_.shaders().tweaks());
  const PauseMenu::Choice choice = paused_ ? menu_.draw(settings_) : PauseMenu::Choice::None;
  if (choice == PauseMenu::Choice::Resume) setPaused(false);
  if (choice == PauseMenu::Choice::Quit) quitting_ = true;
}

}  // namespace cub
