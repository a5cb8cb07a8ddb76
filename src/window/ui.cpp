#include "window/ui.hpp"

#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace cub {
namespace {

void chooseStyle(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowRounding = style.FrameRounding = style.GrabRounding = 3;
  style.WindowPadding = {12, 10};
  style.ItemSpacing = {8, 6};
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(scale);
  const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImVec4 colour) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, {0.07F, 0.07F, 0.09F, 0.94F});
  paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab, ImGuiCol_TitleBg,
         ImGuiCol_TitleBgActive},
        {0.2F, 0.2F, 0.24F, 1});
  paint(
      {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered,
       ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive},
      {0.45F, 0.33F, 0.14F, 1});
  paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark, ImGuiCol_PlotLines,
         ImGuiCol_NavHighlight},
        {0.85F, 0.66F, 0.27F, 1});
}

/// The large font, if the screen has room for a dialog in it.
ImFont* playersFont() {
  const ImGuiIO& io = ImGui::GetIO();
  ImFont* large = io.Fonts->Fonts[1];
  return io.DisplaySize.x >= 46 * large->FontSize && io.DisplaySize.y >= 22 * large->FontSize
             ? large
             : io.Fonts->Fonts[0];
}

}  // namespace

Ui::Ui(Window& window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // The font is drawn on a pixel grid, so only whole multiples of it are sharp.
  const float scale = std::max(1.0F, std::round(window.uiScale()));
  ImFontConfig font;
  font.SizePixels = 13 * scale;
  font.OversampleH = 1;
  font.PixelSnapH = true;
  io.Fonts->AddFontDefault(&font);
  font.SizePixels *= 2;
  io.Fonts->AddFontDefault(&font);
  io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad |
                    ImGuiConfigFlags_NoMouseCursorChange;
  chooseStyle(scale);
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Ui::~Ui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

bool Ui::wantsKeyboard() {
  return ImGui::GetIO().WantTextInput;
}

void Ui::begin() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
}

void Ui::end() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void drawLabel(const std::string& text, glm::vec2 anchor, bool large) {
  ImGui::PushFont(large ? playersFont() : nullptr);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 extent = ImGui::CalcTextSize(text.c_str());
  const float pad = std::round(ImGui::GetFontSize() / 2);
  const ImVec2 at(std::round(2 * pad + anchor.x * (screen.x - extent.x - 4 * pad)),
                  std::round(2 * pad + anchor.y * (screen.y - extent.y - 4 * pad)));
  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
  canvas.AddRectFilled({at.x - pad, at.y - pad}, {at.x + extent.x + pad, at.y + extent.y + pad},
                       ImGui::GetColorU32(ImGuiCol_WindowBg, 0.85F), 3);
  canvas.AddText(at, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
  ImGui::PopFont();
}

void drawDialog(const char* title, bool takesInput, const std::function<void()>& widgets) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, screen, IM_COL32(0, 0, 0, 90));
  ImGui::PushFont(playersFont());
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5, 0.5});
  ImGui::SetNextWindowSizeConstraints({0, 0}, screen);
  ImGui::Begin(title, nullptr,
               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_HorizontalScrollbar |
                   (takesInput ? 0 : ImGuiWindowFlags_NoInputs));
  ImGui::TextColored(ImGui::GetStyleColorVec4(ImGuiCol_CheckMark), "%s", title);
  ImGui::Separator();
  widgets();
  ImGui::End();
  ImGui::PopFont();
}

}  // namespace cub
