#include "app/controls/devices.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "game/simulation/state.hpp"

namespace cub {
namespace {

constexpr double kTurnSpeed = 140;  // Degrees a second.
constexpr double kStickTurnSpeed = 200;
constexpr double kDegreesPerCount = 0.1;
constexpr double kDeadZone = 0.2;
constexpr double kTriggerPoint = 0.1;  // A trigger runs from -1 to 1, and is 0 with no pad.

constexpr std::array<std::pair<Action, glm::ivec2>, 6> kHops{{{Action::Forward, {0, -1}},
                                                              {Action::Back, {0, 1}},
                                                              {Action::Left, {-1, 0}},
                                                              {Action::Right, {1, 0}},
                                                              {Action::TurnLeft, {-1, 0}},
                                                              {Action::TurnRight, {1, 0}}}};

/// x right and y up, rising from zero at the edge of the dead zone.
glm::dvec2 stickOf(const GLFWgamepadstate& pad, int xAxis) {
  const glm::dvec2 tilt(pad.axes[xAxis], -pad.axes[xAxis + 1]);
  const double length = glm::length(tilt);
  if (length <= kDeadZone) return {0, 0};
  return tilt / length * std::min(1.0, (length - kDeadZone) / (1 - kDeadZone));
}

glm::ivec2 hopOf(const GLFWgamepadstate& pad) {
  const glm::dvec2 tilt = stickOf(pad, GLFW_GAMEPAD_AXIS_LEFT_X);
  if (glm::length(tilt) < 0.5) return {0, 0};
  return std::abs(tilt.x) > std::abs(tilt.y) ? glm::ivec2(tilt.x > 0 ? 1 : -1, 0)
                                             : glm::ivec2(0, tilt.y > 0 ? -1 : 1);
}

}  // namespace

glm::ivec2 Devices::menuMove() const {
  constexpr std::array kArrows{GLFW_KEY_UP, GLFW_KEY_RIGHT, GLFW_KEY_DOWN, GLFW_KEY_LEFT};
  constexpr std::array kLetters{GLFW_KEY_W, GLFW_KEY_D, GLFW_KEY_S, GLFW_KEY_A};
  glm::ivec2 move(0);
  for (int way = 0; way < 4; ++way) {
    const auto taps =
        std::ranges::count(presses, kArrows[way]) + std::ranges::count(presses, kLetters[way]) +
        std::ranges::count(repeats, kArrows[way]) + padPressed(GLFW_GAMEPAD_BUTTON_DPAD_UP + way);
    move += kNeighbours[way] * static_cast<int>(taps);
  }
  return move;
}

bool Devices::menuTakes() const {
  return pressed(GLFW_KEY_ENTER) || pressed(GLFW_KEY_KP_ENTER) || pressed(GLFW_KEY_SPACE) ||
         padPressed(GLFW_GAMEPAD_BUTTON_A);
}

bool Controls::isHeld(Action action) const {
  const auto index = static_cast<size_t>(action);
  const int button = kActions[index].padButton;
  return wasPressed(action) || (button >= 0 && devices_.pad.buttons[button] == GLFW_PRESS) ||
         std::ranges::any_of(settings_.bindings[index],
                             [&](int key) { return devices_.held[key]; });
}

bool Controls::wasPressed(Action action) const {
  const auto index = static_cast<size_t>(action);
  return devices_.padPressed(kActions[index].padButton) ||
         std::ranges::any_of(settings_.bindings[index],
                             [&](int key) { return devices_.pressed(key); });
}

Input Controls::held() const {
  const auto axis = [&](Action more, Action less) { return 1.0 * (isHeld(more) - isHeld(less)); };
  const glm::dvec2 walk = stickOf(devices_.pad, GLFW_GAMEPAD_AXIS_LEFT_X);
  glm::dvec2 aim = stickOf(devices_.pad, GLFW_GAMEPAD_AXIS_RIGHT_X);
  aim *=
      glm::length(aim) * kStickTurnSpeed * kStepSeconds;  // Squared, for fine aim near the middle.
  return {.forward = std::clamp(axis(Action::Forward, Action::Back) + walk.y, -1.0, 1.0),
          .right = std::clamp(axis(Action::Right, Action::Left) + walk.x, -1.0, 1.0),
          .turn = axis(Action::TurnRight, Action::TurnLeft) * kTurnSpeed * kStepSeconds + aim.x,
          .look = (settings_.invertMouse ? -aim.y : aim.y) * 0.6,
          .run = isHeld(Action::Run),
          .crouch = isHeld(Action::Crouch),
          .jump = isHeld(Action::Jump),
          .fire = isHeld(Action::Fire) ||
                  devices_.pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > kTriggerPoint};
}

std::vector<glm::ivec2> Controls::hopsTapped() const {
  std::vector<glm::ivec2> hops;
  for (const int key : devices_.presses) {
    for (const auto& [action, way] : kHops) {
      if (std::ranges::contains(settings_.bindings[static_cast<size_t>(action)], key))
        hops.push_back(way);
    }
  }
  for (const auto& [action, way] : kHops) {
    if (devices_.padPressed(kActions[static_cast<size_t>(action)].padButton)) hops.push_back(way);
  }
  if (hopOf(devices_.pad) != glm::ivec2(0) && hopOf(devices_.pad) != hopOf(devices_.lastPad))
    hops.push_back(hopOf(devices_.pad));
  return hops;
}

glm::ivec2 Controls::hopHeld() const {
  for (const auto& [action, way] : kHops) {
    if (isHeld(action)) return way;
  }
  return hopOf(devices_.pad);
}

glm::dvec2 Controls::mouseLook() const {
  return devices_.mouse * glm::dvec2(1, settings_.invertMouse ? 1 : -1) *
         (kDegreesPerCount * settings_.mouseSensitivity);
}

}  // namespace cub
