#include "app/ui/fault_overlay.hpp"

#include <imgui.h>

#include "app/ui/widgets.hpp"

namespace cub {

void drawFaults(std::span<const Diagnostic> faults, const char* advice, bool somethingRuns) {
  if (faults.empty()) return;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({0, screen.y}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSizeConstraints({screen.x, 0},
                                      {screen.x, screen.y * (somethingRuns ? 0.5F : 1)});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(kFaultPlate));
  ImGui::Begin("faults", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  ImGui::TextColored({1, 0.45F, 0.45F, 1}, "Error. %s", advice);
  for (const Diagnostic& fault : faults) {
    ImGui::Separator();
    ImGui::TextWrapped("%s", describe(fault).c_str());
  }
  ImGui::End();
  ImGui::PopStyleColor();
}

}  // namespace cub
