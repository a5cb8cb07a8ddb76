#include "app/window/ui.hpp"

#include <glad/gl.h>

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <bit>

#include "app/ui/widgets.hpp"

namespace cub {

Ui::Ui(Window& window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // Its keyboard navigation stays off, as it loses a tap that is shorter than a frame.
  io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  chooseStyle(window.uiScale());
  ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
  glfwSetKeyCallback(
      window.handle(), [](GLFWwindow* source, int key, int scancode, int action, int mods) {
        ImGui_ImplGlfw_KeyCallback(source, keyMeant(key, scancode), scancode, action, mods);
      });
  ImGui_ImplOpenGL3_Init("#version 330 core");
#if IMGUI_VERSION_NUM < 19200  // Later ones make the letters at each size.
  // Text is enlarged by whole multiples, and stays sharp only if it is not filtered.
  ImGui_ImplOpenGL3_CreateDeviceObjects();
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::bit_cast<std::uintptr_t>(io.Fonts->TexID)));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
#endif
}

Ui::~Ui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

bool Ui::wantsKeyboard() {
  // WantTextInput says the same, but two frames late.
  return ImGui::GetActiveID() != 0 && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr;
}

bool Ui::closeInnermost() {
  const int popups = ImGui::GetCurrentContext()->OpenPopupStack.Size;
  if (wantsKeyboard()) {
    ImGui::ClearActiveID();
    return true;
  }
  if (popups > 0) ImGui::ClosePopupToLevel(popups - 1, true);
  return popups > 0;
}

void Ui::begin() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  ImGui::NewFrame();
  // Some versions of ImGui would smooth every picture, whatever its texture's own filter.
  ImGui::GetBackgroundDrawList()->AddCallback(
      [](const ImDrawList*, const ImDrawCmd*) { glBindSampler(0, 0); }, nullptr);
}

void Ui::end() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace cub
