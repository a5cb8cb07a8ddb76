#include "app/ui/settings_pages.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <cmath>

#include "app/controls/gamepads.hpp"
#include "app/ui/widgets.hpp"

namespace cub {
namespace {

constexpr int kActionCount = kActions.size();
constexpr float kKeyWidth = 6.6F;  // In heights of the font.

/// Outlines the last widget if the keys are on it, and says whether they took it.
bool mark(bool isCurrent, const Devices& devices) {
  if (!isCurrent) return false;
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                      packed(kGold), 3, 0, uiPixel());
  if (devices.menuMove() != glm::ivec2(0)) ImGui::SetScrollHereY();
  return devices.menuTakes();
}

bool button(const char* label, float width, bool isCurrent, const Devices& devices) {
  const bool clicked = ImGui::Button(label, {width * ImGui::GetFontSize(), 0});
  return mark(isCurrent, devices) || clicked;
}

void drawSlider(const NumberSetting& setting, double& value, bool isCurrent,
                const Devices& devices) {
  const double before = value;
  ImGui::SetNextItemWidth(11 * ImGui::GetFontSize());
  ImGui::SliderScalar(setting.label, ImGuiDataType_Double, &value, &setting.least, &setting.most,
                      setting.step < 1 ? "%.2f" : "%.0f", ImGuiSliderFlags_NoInput);
  mark(isCurrent, devices);
  if (isCurrent) value += devices.menuMove().x * setting.step;
  if (value != before)
    value = std::clamp(std::round(value / setting.step) / (1 / setting.step), setting.least,
                       setting.most);
}

bool isNarrow() {
  return screenSize().x < 46 * ImGui::GetFontSize();
}

}  // namespace

bool SettingsPage::draw(const Devices& devices, Settings& settings) {
  row_ =
      movedRound(row_, devices.menuMove().y, kNumberSettings.size() + kSwitchSettings.size() + 1);
  bool done = false;
  drawDialog("Settings", true, [&] {
    int row = 0;
    for (const NumberSetting& setting : kNumberSettings)
      drawSlider(setting, settings.*setting.field, row++ == row_, devices);
    for (const SwitchSetting& setting : kSwitchSettings) {
      bool& on = settings.*setting.field;
      ImGui::Checkbox(setting.label, &on);
      if (mark(row++ == row_, devices)) on = !on;
    }
    done = button("Back", 11, row == row_, devices);
  });
  return done;
}

void ControlsPage::listen(const Devices& devices, Settings& settings) {
  if (devices.padPressed(GLFW_GAMEPAD_BUTTON_B)) listening_ = false;
  for (const int key : devices.presses) {
    const bool clears = key == GLFW_KEY_BACKSPACE;
    const bool binds = !keyName(key).empty();
    if (!listening_ || (!binds && !clears && key != GLFW_KEY_ESCAPE)) continue;
    if (binds || clears) bindKey(settings.bindings, row_, slot_, binds ? key : 0);
    listening_ = false;
  }
}

void ControlsPage::drawKeys(const Devices& devices, const Settings& settings) {
  const float em = ImGui::GetFontSize();
  const int rows = isNarrow() ? kActionCount : (kActionCount + 1) / 2;
  for (int action = 0; action < kActionCount; ++action) {
    if (action == rows) ImGui::SameLine(0, em);
    if (action % rows == 0) ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(kActions[action].label);
    for (int slot = 0; slot < 2; ++slot) {
      ImGui::SameLine(slot == 0 ? 7 * em : 0);
      const bool isCurrent = action == row_ && slot == slot_;
      const std::string label =
          isCurrent && listening_ ? "..." : keyLabel(settings.bindings[action][slot]);
      if (!button(fmt::format("{}###{}.{}", label, action, slot).c_str(), kKeyWidth, isCurrent,
                  devices))
        continue;
      row_ = action;
      slot_ = slot;
      listening_ = true;
    }
    if (action % rows == rows - 1 || action + 1 == kActionCount) ImGui::EndGroup();
  }
}

void ControlsPage::drawAdvice(const Devices& devices) const {
  ImGui::PushTextWrapPos(isNarrow() ? 22 * ImGui::GetFontSize() : -1);
  ImGui::TextDisabled(listening_
                          ? "Press a key. Backspace clears; Esc keeps."
                          : "Choose a key to change it. The mouse looks; its wheel zooms the map.");
  ImGui::TextDisabled("P pause  %s developer  %s compare  %s full screen  %s screenshot",
                      functionKeyLabel(GLFW_KEY_F1).c_str(), functionKeyLabel(GLFW_KEY_F2).c_str(),
                      functionKeyLabel(GLFW_KEY_F11).c_str(),
                      functionKeyLabel(GLFW_KEY_F12).c_str());
  if (devices.unknownPad.empty()) {
    ImGui::TextDisabled(
        "Pad: sticks move, look  RT fire  X open  A jump  B crouch  Back map  Start pause");
  } else {
    ImGui::TextDisabled("Add this pad to %s: %s", kGamepadMappingsName, devices.unknownPad.c_str());
  }
  ImGui::PopTextWrapPos();
}

bool ControlsPage::draw(const Devices& devices, Settings& settings) {
  if (!listening_) {
    row_ = movedRound(row_, devices.menuMove().y, kActionCount + 2);
    slot_ = movedRound(slot_, devices.menuMove().x, 2);
  }
  bool done = false;
  drawDialog("Controls", !listening_, [&] {
    drawKeys(devices, settings);
    drawAdvice(devices);
    if (button("Restore the default keys", 0, row_ == kActionCount, devices))
      settings.bindings = defaultBindings();
    ImGui::SameLine();
    done = button("Back", kKeyWidth, row_ == kActionCount + 1, devices);
  });
  return done;
}

}  // namespace cub
