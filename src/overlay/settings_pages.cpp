#include "overlay/settings_pages.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <cmath>

#include "overlay/widgets.hpp"

namespace cub {
namespace {

/// ImGui takes only Space, but it is Enter that opens these pages.
bool isEntered(const Devices& devices) {
  return ImGui::IsItemFocused() && devices.pressed(GLFW_KEY_ENTER);
}

bool button(const char* label, float width, const Devices& devices) {
  return ImGui::Button(label, {width, 0}) || isEntered(devices);
}

void drawSettings(const Devices& devices, Settings& settings) {
  ImGui::PushItemWidth(11 * ImGui::GetFontSize());
  for (const NumberSetting& setting : kNumberSettings) {
    double& value = settings.*setting.field;
    if (ImGui::SliderScalar(setting.label, ImGuiDataType_Double, &value, &setting.least,
                            &setting.most, setting.step < 1 ? "%.2f" : "%.0f",
                            ImGuiSliderFlags_AlwaysClamp)) {
      value = std::round(value / setting.step) / (1 / setting.step);
    }
  }
  ImGui::PopItemWidth();
  for (const SwitchSetting& setting : kSwitchSettings) {
    bool& on = settings.*setting.field;
    if (!ImGui::Checkbox(setting.label, &on) && isEntered(devices)) on = !on;
  }
}

}  // namespace

void ControlsPage::listen(const Devices& devices, Settings& settings) {
  for (int key = 0; key < kKeyCount && listening_; ++key) {
    const bool clears = key == GLFW_KEY_BACKSPACE;
    const bool binds = !keyName(key).empty();
    if (!devices.pressed(key) || !(binds || clears || key == GLFW_KEY_ESCAPE)) continue;
    if (binds || clears)
      bindKey(settings.bindings, listening_->first, listening_->second, binds ? key : 0);
    listening_.reset();
  }
}

void ControlsPage::drawKeys(const Devices& devices, Settings& settings) {
  const float em = ImGui::GetFontSize();
  const bool narrow = ImGui::GetIO().DisplaySize.x < 46 * em;
  const size_t rows = narrow ? kActions.size() : (kActions.size() + 1) / 2;
  for (size_t action = 0; action < kActions.size(); ++action) {
    if (action % rows == 0) ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(kActions[action].label);
    for (size_t slot = 0; slot < 2; ++slot) {
      ImGui::SameLine(slot == 0 ? 7 * em : 0);
      const bool chosen = listening_ == std::pair(action, slot);
      const std::string label = chosen ? "..." : keyLabel(settings.bindings[action][slot]);
      if (button(fmt::format("{}###{}.{}", label, action, slot).c_str(), 6.6F * em, devices))
        listening_ = {action, slot};
    }
    if (action % rows == rows - 1 || action + 1 == kActions.size()) ImGui::EndGroup();
    if (action == rows - 1 && !narrow) ImGui::SameLine(0, em);
  }
  ImGui::PushTextWrapPos(narrow ? 22 * em : -1);
  ImGui::TextDisabled(listening_
                          ? "Press a key. Backspace clears; Esc keeps."
                          : "Choose a key to change it. The mouse looks; its wheel zooms the map.");
  ImGui::TextDisabled(
      "P pause  Esc quit  F1 developer  F2 compare  F11 full screen  F12 screenshot");
  ImGui::TextDisabled(
      "Pad: sticks move, look  RT fire  X open  A jump  B crouch  Back map  Start pause");
  ImGui::PopTextWrapPos();
  if (button("Restore the default keys", 0, devices)) settings.bindings = defaultBindings();
}

bool ControlsPage::draw(const Devices& devices, Settings& settings) {
  bool done = false;
  drawDialog("Controls", !listening_, [&] {
    drawKeys(devices, settings);
    ImGui::SameLine();
    done = button("Back", 6.6F * ImGui::GetFontSize(), devices);
  });
  return done;
}

bool drawSettingsPage(const Devices& devices, Settings& settings) {
  bool done = false;
  drawDialog("Settings", true, [&] {
    drawSettings(devices, settings);
    done = button("Back", 11 * ImGui::GetFontSize(), devices);
  });
  return done;
}

}  // namespace cub
