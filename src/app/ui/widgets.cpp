#include "app/ui/widgets.hpp"

#include <glm/common.hpp>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cub {
namespace {

/// The one font is drawn on a pixel grid, and sharp at any whole multiple.
void withFontScale(float pixel, const std::function<void()>& draw) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(nullptr, kFontPixels * pixel);
  draw();
#else
  ImFont& font = *ImGui::GetFont();
  const float usual = std::exchange(font.Scale, pixel);
  ImGui::PushFont(&font);
  draw();
  font.Scale = usual;
#endif
  ImGui::PopFont();
}

void addFont(float scale) {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM >= 19260
  fonts.AddFontDefaultBitmap();
#else
  fonts.AddFontDefault();
#endif
#if IMGUI_VERSION_NUM >= 19200
  ImGui::GetStyle().FontSizeBase = kFontPixels * scale;
#else
  fonts.Fonts[0]->Scale = scale;
#endif
}

void drawWindow(const char* name, ImGuiWindowFlags flags, const std::function<void()>& widgets) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10 * uiPixel(), 8 * uiPixel()});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4 * uiPixel(), 3 * uiPixel()});
  ImGui::SetNextWindowSizeConstraints({0, 0}, ImGui::GetIO().DisplaySize);
  withFontScale(uiPixel(), [&] {
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoTitleBar |
                     ImGuiWindowFlags_NoMove);
    widgets();
    ImGui::End();
  });
  ImGui::PopStyleVar(2);
}

}  // namespace

void chooseStyle(float scale) {
  scale = std::max(1.0F, std::round(scale));
  addFont(scale);
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowRounding = style.FrameRounding = style.GrabRounding = 3;
  style.WindowPadding = {12, 10};
  style.ItemSpacing = {8, 6};
  style.WindowBorderSize = 0;
  style.AntiAliasedLinesUseTex = false;  // It needs a filtered font texture.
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
  paint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark, ImGuiCol_PlotLines},
        {0.85F, 0.66F, 0.27F, 1});
}

glm::vec2 screenSize() {
  return {ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
}

float uiPixel() {
  const glm::vec2 fits = screenSize() / glm::vec2(598, 330);  // What the largest dialog needs.
  return std::max(std::floor(std::min(fits.x, fits.y)), 1.0F);
}

std::uint32_t packed(glm::vec4 colour, float opacity) {
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a * opacity});
}

void shade(glm::vec2 from, glm::vec2 to, glm::vec4 colour, int axis) {
  const std::uint32_t full = packed(colour);
  const std::uint32_t clear = packed(colour, 0);
  ImGui::GetBackgroundDrawList()->AddRectFilledMultiColor({from.x, from.y}, {to.x, to.y}, full,
                                                          axis == 0 ? clear : full, clear,
                                                          axis == 0 ? full : clear);
}

void drawText(const std::string& text, glm::vec2 place, glm::vec2 anchor, float pixel,
              glm::vec4 colour) {
  ImFont* font = ImGui::GetFont();  // NOLINT(misc-const-correctness): newer ImGui changes it.
  const float size = kFontPixels * pixel;
  const float widest = 0.9F * screenSize().x;
  const ImVec2 extent = font->CalcTextSizeA(size, FLT_MAX, widest, text.c_str());
  const glm::vec2 at = glm::round(place - anchor * glm::vec2(extent.x, extent.y));
  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
  canvas.AddText(font, size, {at.x + pixel, at.y + pixel}, packed({0, 0, 0, colour.a}),
                 text.c_str(), nullptr, widest);
  canvas.AddText(font, size, {at.x, at.y}, packed(colour), text.c_str(), nullptr, widest);
}

void drawLabel(const std::string& text, glm::vec2 anchor, bool large) {
  withFontScale(large ? uiPixel() : ImGui::GetFontSize() / kFontPixels, [&] {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 extent = ImGui::CalcTextSize(text.c_str());
    const float pad = std::round(ImGui::GetFontSize() / 2);
    const ImVec2 at(std::round(2 * pad + anchor.x * (screen.x - extent.x - 4 * pad)),
                    std::round(2 * pad + anchor.y * (screen.y - extent.y - 4 * pad)));
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddRectFilled({at.x - pad, at.y - pad}, {at.x + extent.x + pad, at.y + extent.y + pad},
                         ImGui::GetColorU32(ImGuiCol_WindowBg, 0.85F), 3);
    canvas.AddText(at, ImGui::GetColorU32(ImGuiCol_Text), text.c_str());
  });
}

void drawDialog(const std::string& title, bool takesInput, const std::function<void()>& widgets) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, screen, IM_COL32(0, 0, 0, 90));
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5, 0.5});
  drawWindow(
      title.c_str(),
      ImGuiWindowFlags_HorizontalScrollbar | (takesInput ? 0 : ImGuiWindowFlags_NoInputs), [&] {
        ImGui::TextColored(ImGui::GetStyleColorVec4(ImGuiCol_CheckMark), "%s", title.c_str());
        ImGui::Separator();
        widgets();
      });
}

void drawBare(glm::vec2 place, const std::function<void()>& widgets) {
  ImGui::SetNextWindowPos({place.x, place.y});
  drawWindow("bare", ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar, widgets);
}

int movedRound(int index, int move, size_t count) {
  const auto size = static_cast<int>(count);
  return ((index + move) % size + size) % size;
}

std::optional<size_t> ChoiceList::draw(const std::vector<Item>& items, const Devices& devices) {
  current_ = movedRound(static_cast<int>(current_), devices.menuMove().y, items.size());
  bool taken = devices.menuTakes();
  const float em = ImGui::GetFontSize();
  float width = 12 * em;
  for (const auto& [label, note] : items)
    width = std::max(
        width, ImGui::CalcTextSize(label.c_str()).x + ImGui::CalcTextSize(note.c_str()).x + 2 * em);
  const ImVec2 mouseMoved = ImGui::GetIO().MouseDelta;
  for (size_t index = 0; index < items.size(); ++index) {
    const auto& [label, note] = items[index];
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, 1.2F * em});
    const bool clicked = ImGui::IsItemClicked();
    if (clicked || (ImGui::IsItemHovered() && (mouseMoved.x != 0 || mouseMoved.y != 0)))
      current_ = index;
    taken = taken || clicked;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (index == current_) {
      canvas.AddRectFilledMultiColor(at, {at.x + width, at.y + 1.2F * em}, packed(kGold, 0.4F),
                                     packed(kGold, 0.04F), packed(kGold, 0.04F),
                                     packed(kGold, 0.4F));
    }
    const float top = std::round(at.y + 0.1F * em);
    canvas.AddText({at.x + em / 2, top}, packed(kParchment, index == current_ ? 1 : 0.75F),
                   label.c_str());
    canvas.AddText({at.x + width - em / 2 - ImGui::CalcTextSize(note.c_str()).x, top},
                   packed(kGold, 0.8F), note.c_str());
  }
  return taken ? std::optional(current_) : std::nullopt;
}

}  // namespace cub
