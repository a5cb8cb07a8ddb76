#include "app/ui/settings_pages.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include <memory>

namespace cub::test {
namespace {

/// Drives one page with keys, a frame for each, with no window.
template <typename Page>
struct Driven {
  Driven() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.Fonts->Build();
#endif
  }

  /// Returns whether the page was left.
  bool draw(const Devices& devices) {
    ImGui::NewFrame();
    const bool done = page.draw(devices, settings);
    ImGui::EndFrame();
    return done;
  }

  bool press(int key, size_t times = 1) {
    bool done = false;
    for (size_t i = 0; i < times; ++i) done = draw({.presses = {key}});
    return done;
  }

  std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context{ImGui::CreateContext(),
                                                                          ImGui::DestroyContext};
  Page page;
  Settings settings;
};

struct KeysPage : Driven<ControlsPage> {
  /// As the window does, which gives the page the next key once it is listening.
  void offer(int key) {
    press(GLFW_KEY_ENTER);
    page.listen({.presses = {key}}, settings);
  }
  std::array<int, 2> keysOf(Action action) const {
    return settings.bindings[static_cast<size_t>(action)];
  }
};

}  // namespace

TEST_CASE_FIXTURE(Driven<SettingsPage>, "each slider moves by its step and stops at its ends") {
  for (const NumberSetting& setting : kNumberSettings) {
    CAPTURE(setting.name);
    const double& value = settings.*setting.field;
    const double before = value;
    press(GLFW_KEY_LEFT);
    CHECK(value == doctest::Approx(before - setting.step));
    press(GLFW_KEY_LEFT, 100);
    CHECK(value == setting.least);
    press(GLFW_KEY_RIGHT, 100);
    CHECK(value == setting.most);
    press(GLFW_KEY_DOWN);
  }
}

TEST_CASE_FIXTURE(Driven<SettingsPage>, "Enter flips each switch alone, and then leaves by Back") {
  press(GLFW_KEY_DOWN, kNumberSettings.size());
  for (const SwitchSetting& setting : kSwitchSettings) {
    CAPTURE(setting.name);
    Settings expected = settings;
    expected.*setting.field = !(expected.*setting.field);
    CHECK_FALSE(press(GLFW_KEY_ENTER));
    CHECK(settings == expected);
    press(GLFW_KEY_DOWN);
  }
  CHECK(press(GLFW_KEY_ENTER));
}

TEST_CASE_FIXTURE(KeysPage, "a key given to one action is taken from another") {
  offer(GLFW_KEY_S);
  CHECK(keysOf(Action::Forward) == std::array{GLFW_KEY_S, GLFW_KEY_UP});
  CHECK(std::ranges::count(keysOf(Action::Back), GLFW_KEY_S) == 0);
}

TEST_CASE_FIXTURE(KeysPage, "Esc keeps a key, Backspace clears it, and the defaults come back") {
  press(GLFW_KEY_RIGHT);
  offer(GLFW_KEY_ESCAPE);
  CHECK(settings == Settings());
  offer(GLFW_KEY_BACKSPACE);
  CHECK(keysOf(Action::Forward) == std::array{GLFW_KEY_W, 0});
  press(GLFW_KEY_UP, 2);
  CHECK_FALSE(press(GLFW_KEY_ENTER));
  CHECK(settings == Settings());
  press(GLFW_KEY_DOWN);
  CHECK(press(GLFW_KEY_ENTER));
}

}  // namespace cub::test
