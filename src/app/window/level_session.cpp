#include "app/window/level_session.hpp"

#include <fmt/format.h>

#include "core/base/tell.hpp"
#include "game/simulation/billboards.hpp"

namespace cub {

LevelSession::LevelSession(const Level& level, const Pose& start,
                           std::optional<Viewpoint> viewpoint)
    : level_(&level), game_(level, start), map_(isSeenFromAbove(level, viewpoint)) {
  if (isOnBoard()) hud_.say("Collect the gems, then leave. Tab: first person");
}

void LevelSession::enter(const Level& edited, const Alignment& edit) {
  level_ = &edited;
  game_.enter(edited, edit);
  playerHud_.reset();
  summary_.reset();
}

bool LevelSession::isOnBoard() const {
  return map_.isOpen() && level_->mapStyle == MapStyle::Board;
}

/// So that a last shot or jump does not also make a choice.
double LevelSession::pauseBeforeSummary() const {
  return level_->rules.hasHealth ? 0.8 : 0;
}

bool LevelSession::isStirring() const {
  return summary_ && game_.secondsSinceEnding() < pauseBeforeSummary() + 0.2;
}

void LevelSession::control(const Devices& devices, Settings& settings, glm::ivec2 windowSize) {
  const Controls controls(devices, settings);
  if (controls.wasPressed(Action::Map)) map_.toggle();
  if (controls.wasPressed(Action::Minimap)) settings.minimap = !settings.minimap;
  if (map_.isOpen()) {
    map_.zoom(devices.wheel +
                  2 * (controls.wasPressed(Action::ZoomIn) - controls.wasPressed(Action::ZoomOut)),
              *level_, windowSize);
  }
  if (!summary_) return isOnBoard() ? game_.hop(controls) : game_.walk(controls);
  if (devices.pressed(GLFW_KEY_R)) restart();
}

bool LevelSession::closeMap() {
  if (!map_.isOpen() || isOnBoard()) return false;
  map_.toggle();
  return true;
}

void LevelSession::restart() {
  game_.restart();
  hud_.say("");
}

void LevelSession::tellMoves() {
  if (game_.game().moves < movesTold_) movesTold_ = 0;
  while (movesTold_ < game_.game().moves) tell(stdout, fmt::format("Moves: {}", ++movesTold_));
}

std::vector<Event> LevelSession::advance(double seconds, Recording* recording) {
  std::vector<Event> events = game_.advance(*level_, seconds, recording);
  hud_.follow(game_.game(), *level_, events);
  if (level_->rules.countsMoves) tellMoves();
  if (game_.game().ending == Ending::None) {
    summary_.reset();
  } else if (!summary_) {
    tell(stdout, summary_.emplace(game_.game(), *level_).announcement());
  }
  return events;
}

View LevelSession::eyes(View view, bool shadersUseTime) const {
  view.pose = game_.pose();
  if (isOnBoard()) view.pose.position = game_.hero();
  // The HUD fades with time, so a picture with one is never still.
  if (shadersUseTime || level_->rules.hasHealth || level_->isAnimated()) view.time = game_.time();
  view.scene = game_.scene(*level_);
  view.flash = flashOf(game_.game(), game_.fraction());
  return view;
}

Choice LevelSession::drawWidgets(const View& eyes, const Devices& devices, const Settings& settings,
                                 bool showsPlayerHud) {
  if (level_->rules.hasHealth && showsPlayerHud) {
    PlayerHud& playerHud = playerHud_ ? *playerHud_ : playerHud_.emplace();
    if (!map_.isOpen()) playerHud.draw(game_.game(), *level_, eyes, game_.fraction());
    playerHud.drawSupplies(game_.game(), *level_);
  }
  hud_.draw(game_.game(), *level_, settings);
  if (!summary_ || game_.secondsSinceEnding() < pauseBeforeSummary()) return {};
  return summary_->draw(devices);
}

}  // namespace cub
