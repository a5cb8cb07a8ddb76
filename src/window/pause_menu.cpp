#include "window/pause_menu.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <cmath>

#include "window/ui.hpp"

namespace cub {
namespace {

bool wideButton(const char* label) {
  return ImGui::Button(label,
                       {std::max(12 * ImGui::GetFontSize(), ImGui::GetContentRegionAvail().x), 0});
}

void drawSettings(Settings& settings) {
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
  for (const SwitchSetting& setting : kSwitchSettings)
    ImGui::Checkbox(setting.label, &(settings.*setting.field));
}

}  // namespace

void PauseMenu::listen(const Devices& devices, Settings& settings) {
  for (int key = 0; key < kKeyCount && listening_; ++key) {
    const bool clears = key == GLFW_KEY_BACKSPACE;
    const bool binds = !keyName(key).empty();
    if (!devices.pressed(key) || !(binds || clears || key == GLFW_KEY_ESCAPE)) continue;
    if (binds || clears)
      bindKey(settings.bindings, listening_->first, listening_->second, binds ? key : 0);
    listening_.reset();
  }
}

PauseMenu::Choice PauseMenu::drawMain() {
  Choice choice = wideButton("Resume") ? Choice::Resume : Choice::None;
  ImGui::SetItemDefaultFocus();
  if (wideButton("Controls")) page_ = Page::Controls;
  if (wideButton("Settings")) page_ = Page::Settings;
  if (wideButton("Quit")) choice = Choice::Quit;
  return choice;
}

void PauseMenu::drawControls(Settings& settings) {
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
      if (ImGui::Button(fmt::format("{}###{}.{}", label, action, slot).c_str(), {6.6F * em, 0}))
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
  ImGui::TextDisabled("Pad: sticks move and look  X open  A jump  B crouch  Back map  Start pause");
  ImGui::PopTextWrapPos();
  if (ImGui::Button("Restore the default keys")) settings.bindings = defaultBindings();
}

void PauseMenu::drawBack() {
  ImGui::Spacing();
  if (wideButton("Back")) page_ = Page::Main;
}

PauseMenu::Choice PauseMenu::draw(Settings& settings) {
  Choice choice = Choice::None;
  constexpr std::array kTitles{"Paused", "Settings", "Controls"};
  drawDialog(kTitles[static_cast<size_t>(page_)], !listening_, [&] {
    if (page_ == Page::Main) {
      choice = drawMain();
      return;
    }
    if (page_ == Page::Settings) drawSettings(settings);
    if (page_ == Page::Controls) drawControls(settings);
    drawBack();
  });
  return choice;
}

}  // namespace cub
