#include "window/live_game.hpp"

#include <algorithm>

namespace cub {
namespace {

constexpr double kLongestFrame = 0.5;  // After a longer stall the game does not catch up.

Pose turned(Pose pose, glm::dvec2 look) {
  pose.heading = wrapHeading(pose.heading + look.x);
  if (look.y != 0) pose.pitch = std::clamp(pose.pitch + look.y, -kSteepestPitch, kSteepestPitch);
  return pose;
}

}  // namespace

void LiveGame::advance(const Level& level, const Controls* controls, double seconds) {
  const Input held = controls == nullptr ? Input{} : controls->held();
  if (controls != nullptr) {
    mouseLook_ += controls->mouseLook();
    use_ = use_ || controls->wasPressed(Action::Use);
    jump_ = jump_ || held.jump;
  }
  for (owed_ += std::min(seconds, kLongestFrame); owed_ >= kStepSeconds; owed_ -= kStepSeconds) {
    // The mouse's motion is on screen already, so it is not interpolated a second time.
    const glm::dvec2 look = std::exchange(mouseLook_, glm::dvec2(0));
    before_ = turned(game_.pose, look);
    Input input = held;
    input.turn += look.x;
    input.look += look.y;
    input.use = std::exchange(use_, false);
    input.jump = std::exchange(jump_, false) || held.jump;
    step(game_, level, input);
    if (recording_) record(*recording_, input);
  }
}

void LiveGame::enter(const Level& edited) {
  game_ = carryOver(game_, edited);
  before_ = game_.pose;
}

Pose LiveGame::pose() const {
  return turned(poseBetween(before_, game_.pose, owed_ / kStepSeconds), mouseLook_);
}

}  // namespace cub
