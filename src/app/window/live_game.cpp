#include "app/window/live_game.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "game/simulation/carry_over.hpp"

namespace cub {
namespace {

constexpr double kLongestFrame = 0.5;  // After a longer stall the game does not catch up.

constexpr int kStepsBeforeRepeat = 15;
constexpr int kStepsBetweenRepeats = 7;
constexpr double kGlideSpeed = 10;  // Cells a second.
constexpr double kCollapse = 1.2;
constexpr double kFallenEye = 0.12;

}  // namespace

void LiveGame::walk(const Controls& controls) {
  held_ = controls.held();
  pending_.turn += controls.mouseLook().x;
  pending_.look += controls.mouseLook().y;
  pending_.use = pending_.use || controls.wasPressed(Action::Use);
  pending_.jump = pending_.jump || held_.jump;
  pending_.fire = pending_.fire || held_.fire;
}

void LiveGame::hop(const Controls& controls) {
  const std::vector<glm::ivec2> tapped = controls.hopsTapped();
  hops_.insert(hops_.end(), tapped.begin(), tapped.end());
  // A tap counts as held for its frame, which on a slow one must not make it repeat.
  held_.hop = tapped.empty() ? controls.hopHeld() : glm::ivec2(0);
}

glm::ivec2 LiveGame::nextHop() {
  if (!hops_.empty()) {
    const glm::ivec2 way = hops_.front();
    hops_.pop_front();
    stepsToRepeat_ = kStepsBeforeRepeat;
    return way;
  }
  if (held_.hop == glm::ivec2(0) || --stepsToRepeat_ > 0) return {0, 0};
  stepsToRepeat_ = kStepsBetweenRepeats;
  return held_.hop;
}

std::vector<Event> LiveGame::advance(const Level& level, double seconds, Recording* recording) {
  std::vector<Event> events;
  seconds = std::min(seconds, kLongestFrame);
  owed_ += seconds;
  while (owed_ >= kStepSeconds) {
    owed_ -= kStepSeconds;
    const Input once = std::exchange(pending_, {});
    // The mouse's motion is on screen already, so it is not interpolated a second time.
    before_ = turned(game_.player.pose, {once.turn, once.look});
    Input input = held_;
    input.turn += once.turn;
    input.look += once.look;
    input.use = once.use;
    input.jump = once.jump || held_.jump;
    input.fire = once.fire || held_.fire;
    input.restart = once.restart;
    input.hop = nextHop();
    step(game_, level, input);
    events.insert(events.end(), game_.events.begin(), game_.events.end());
    // No frame may fall between the two ends of a hop, a restart or a portal.
    if (input.restart || input.hop != glm::ivec2(0) ||
        std::ranges::contains(game_.events, Cue::Portal, &Event::cue))
      before_ = game_.player.pose;
    fromStart_ = fromStart_ || input.restart;
    if (recording != nullptr) recording->add(input);
  }
  held_ = {};
  ended_ = game_.ending == Ending::None ? 0 : ended_ + seconds;

  const glm::dvec2 behind = game_.player.pose.position - hero_;
  const double stride = kGlideSpeed * std::max(1.0, glm::length(behind)) * seconds;
  hero_ = glm::length(behind) <= stride ? game_.player.pose.position
                                        : hero_ + glm::normalize(behind) * stride;
  return events;
}

void LiveGame::enter(const Level& edited, const Alignment& edit) {
  edited_ = true;
  game_ = carryOver(game_, edited, edit);
  before_ = game_.player.pose;
  hero_ = game_.player.pose.position;
}

Pose LiveGame::pose() const {
  Pose pose =
      turned(poseBetween(before_, game_.player.pose, fraction()), {pending_.turn, pending_.look});
  if (game_.player.health == 0)
    pose.eyeHeight =
        std::max(pose.eyeHeight - kCollapse * ended_ * ended_, game_.player.feet + kFallenEye);
  return pose;
}

}  // namespace cub
