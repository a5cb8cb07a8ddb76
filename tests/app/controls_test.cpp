#include <doctest/doctest.h>

#include "app/controls/devices.hpp"
#include "support/maps.hpp"

namespace cub::test {

TEST_CASE_FIXTURE(Scratch, "settings come back as saved, with entries from a later version kept") {
  CHECK(loadSettings("new/settings.toml").settings == Settings{});
  save("new/settings.toml", "\xEF\xBB\xBFlater = 5\r\nfov = 90\r\n");
  const Settings before = loadSettings("new/settings.toml").settings;
  Settings settings = before;
  CHECK(settings.fov == 90);
  settings.mouseSensitivity = 1.15;
  settings.invertMouse = true;
  bindKey(settings.bindings, static_cast<size_t>(Action::Jump), 0, GLFW_KEY_SPACE);
  saveChanges("new/settings.toml", before, settings);
  CHECK(loadSettings("new/settings.toml").settings == settings);
  CHECK(contains(readFile("new/settings.toml"), "later = 5"));
}

TEST_CASE_FIXTURE(Scratch, "a damaged settings file is reported and never overwritten") {
  for (const char* text : {"vsync = true\nfov = = 3", "\nfov = 500", "\nvsync = 'yes'",
                           "[keys]\njump = ['Nope']", "\nkeys = 3"}) {
    save("settings.toml", text);
    CHECK(loadSettings("settings.toml").faults.at(0).place.line == 2);
    CHECK(faultFrom([] { saveChanges("settings.toml", {}, {.fov = 70}); }).code ==
          "settings-damaged");
    CHECK(readFile("settings.toml") == text);
  }
}

TEST_CASE("keys follow their bindings, and the mouse its settings") {
  Settings settings{.mouseSensitivity = 2, .invertMouse = true};
  bindKey(settings.bindings, static_cast<size_t>(Action::Back), 0, GLFW_KEY_W);
  Devices devices{.mouse = {10, 5}};
  devices.held[GLFW_KEY_W] = true;
  CHECK(Controls(devices, settings).held() == Input{.forward = -1});
  CHECK(Controls(devices, settings).mouseLook() == glm::dvec2(2, 1));
}

TEST_CASE("on macOS the default keys leave Control to the system, and chords stand for F keys") {
  using platform::System;
  const auto crouch = static_cast<size_t>(Action::Crouch);
  Bindings expected = defaultBindings(System::Linux);
  CHECK(expected[crouch] == std::array{GLFW_KEY_C, GLFW_KEY_LEFT_CONTROL});
  expected[crouch][1] = 0;
  CHECK(defaultBindings(System::MacOs) == expected);

  CHECK(keyOfChord(GLFW_KEY_F, System::MacOs) == GLFW_KEY_F11);
  for (const int key :
       {GLFW_KEY_Q, GLFW_KEY_W, GLFW_KEY_M, GLFW_KEY_H, GLFW_KEY_TAB, GLFW_KEY_SPACE})
    CHECK_FALSE(keyOfChord(key, System::MacOs));
  CHECK_FALSE(keyOfChord(GLFW_KEY_F, System::Windows));
  CHECK(functionKeyLabel(GLFW_KEY_F12, System::MacOs) == "Cmd+P");
  CHECK(functionKeyLabel(GLFW_KEY_F12, System::Linux) == "F12");
}

TEST_CASE("a gamepad walks, looks and uses, but not from drift") {
  const Settings settings;
  Devices devices;
  devices.pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0.1F;
  CHECK(Controls(devices, settings).held() == Input{});
  devices.pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 0;
  devices.pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -0.6F;
  devices.pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_X] = 1;
  devices.pad.buttons[GLFW_GAMEPAD_BUTTON_X] = GLFW_PRESS;
  const Controls controls(devices, settings);
  CHECK(controls.held().forward == doctest::Approx(0.5));
  CHECK(controls.held().turn > 0);
  CHECK(controls.wasPressed(Action::Use));
  devices.lastPad = devices.pad;
  CHECK_FALSE(controls.wasPressed(Action::Use));
}

}  // namespace cub::test
