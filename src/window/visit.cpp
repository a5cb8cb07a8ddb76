#include "window/visit.hpp"

#include <fmt/core.h>

#include "base/tell.hpp"
#include "game/figures.hpp"

namespace cub {

Visit::Visit(const Level& level, const Pose& start, std::optional<Viewpoint> viewpoint)
    : level_(&level), game_(level, start), map_(isSeenFromAbove(level, viewpoint)) {
  if (isOnBoard()) hud_.say("Collect the gems, then leave. Tab: first person");
}

void Visit::enter(const Level& edited, const Alignment& edit) {
  level_ = &edited;
  game_.enter(edited, edit);
  gear_.reset();
  summary_.reset();
}

bool Visit::isOnBoard() const {
  return map_.isOpen() && level_->mapStyle == MapStyle::Board;
}

/// So that a last shot or jump does not also make a choice.
double Visit::pauseBeforeSummary() const {
  return level_->adventure ? 0.8 : 0;
}

bool Visit::isStirring() const {
  return summary_ && game_.secondsSinceEnding() < pauseBeforeSummary() + 0.2;
}

void Visit::control(const Devices& devices, Settings& settings, glm::ivec2 windowSize) {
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

bool Visit::closeMap() {
  if (!map_.isOpen() || isOnBoard()) return false;
  map_.toggle();
  return true;
}

void Visit::restart() {
  game_.restart();
  hud_.say("");
}

void Visit::tellMoves() {
  if (game_.game().moves < movesTold_) movesTold_ = 0;
  while (movesTold_ < game_.game().moves) tell(stdout, fmt::format("Moves: {}", ++movesTold_));
}

std::vector<Event> Visit::advance(double seconds, Recording* recording) {
  std::vector<Event> events = game_.advance(*level_, seconds, recording);
  hud_.follow(game_.game(), *level_, events);
  if (level_->quest) tellMoves();
  if (game_.game().ending == Ending::None) {
    summary_.reset();
  } else if (!summary_) {
    tell(stdout, summary_.emplace(game_.game(), *level_).announcement());
  }
  return events;
}

View Visit::eyes(View view, bool shadersUseTime) const {
  view.pose = game_.pose();
  if (isOnBoard()) view.pose.position = game_.hero();
  // An adventure's widgets fade with time, so its picture is never still.
  if (shadersUseTime || level_->adventure || level_->isAnimated()) view.time = game_.time();
  view.scene = game_.scene(*level_);
  view.flash = flashOf(game_.game(), game_.fraction());
  return view;
}

Choice Visit::drawWidgets(const View& eyes, const Devices& devices, const Settings& settings,
                          bool showsGear) {
  if (level_->adventure && showsGear) {
    Gear& gear = gear_ ? *gear_ : gear_.emplace();
    if (!map_.isOpen()) gear.draw(game_.game(), *level_, eyes, game_.fraction());
    gear.drawSupplies(game_.game(), *level_);
  }
  hud_.draw(game_.game(), *level_, settings);
  if (!summary_ || game_.secondsSinceEnding() < pauseBeforeSummary()) return {};
  return summary_->draw(devices);
}

}  // namespace cub
